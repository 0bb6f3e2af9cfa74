// From a run to a verdict: its output checked, its search read, and the smallest N at which it fails.

import { examine } from "../../engine/check.js";
import { MAX_SIZE } from "../../engine/limits.js";
import { nextTask } from "../../engine/slices.js";
import { boardsIn } from "../../modes/shared/report.js";
import { firstAccepted, firstWrong } from "./first-wrong.js";
import { findReading } from "./read-search.js";
import { firstRun, runWith, takesAnySize } from "./run.js";
import { searchOf, solutionsIn, squareOf, triesHalf } from "./search.js";
import { ProgramTrack } from "./track.js";
import { pathTo } from "./tree.js";

/** @import { Report } from "../../engine/check.js" */
/** @import { Run } from "./run.js" */

/**
 * A run, and all that is known of it.
 * @typedef {Run & {
 *   verdict: "right" | "findsOne" | "findsSome" | "wrong" | "unknown",
 *   isSilent: boolean,
 *   report: Report | null,
 *   refusal: import("../../engine/types.js").ParseError | null,
 *   track: ProgramTrack | null,
 *   wrong: import("./first-wrong.js").Wrong | null,
 * }} Trial
 */

/** `shown` is the trial to replay: the smallest that fails. @typedef {{ asked: Trial, shown: Trial }} Result */

/** Below this size, many right programs refuse to run or are a special case. */
const SMALLEST_USUAL = 4;

/** @param {string} text @param {Run} run @param {AbortSignal} signal */
async function checkOutput(text, { way, n }, signal) {
  const forced = () => examine(text, { n }, signal);
  if (way.kind !== "constant" && way.kind !== "none") return forced();
  // A number in the code only looks like N, so the output is believed first.
  const own = await examine(text, { likelySize: n }, signal);
  return "cause" in own ? forced() : own;
}

/** @param {Report | null} report @returns {Trial["verdict"]} */
function verdictOn(report) {
  if (!report) return "unknown";
  if (report.correct) return "right";
  if (report.standing === "wrong") return "wrong";
  if (boardsIn(report) === 1) return "findsOne";
  return report.sizes.some(({ expected }) => expected === null) ? "unknown" : "findsSome";
}

/** Whether its search is worth looking through, for a wrong choice or for one that loses solutions. @param {Trial["verdict"]} verdict */
export const fallsShort = (verdict) => verdict === "wrong" || verdict === "findsSome";

/** A tree that lacks the solutions which the program has printed is not its search. @param {import("./search.js").Search} search @param {Trial["verdict"]} verdict @param {number} expected */
function bearsOut(search, verdict, expected) {
  const solutions = solutionsIn(search);
  if (verdict === "findsOne") return solutions > 0;
  return (
    verdict !== "right" ||
    solutions === expected ||
    (triesHalf(search) && 2 * solutions >= expected)
  );
}

/** A log that is all there is stands for the full boards that it reaches. @param {import("./search.js").Search} search */
function boardsOf({ choices, n, checksOnEntry }) {
  const full = choices.filter(({ row, attacker }) => row === n - 1 && !(checksOnEntry && attacker));
  return full.map((choice) => JSON.stringify(pathTo(choice).map(({ col }) => col))).join("\n");
}

/** @param {Run} run @param {AbortSignal} signal @param {import("./search.js").Style} [style] @returns {Promise<Trial>} */
export async function judge(run, signal, style) {
  const { calls, value, output, stop, isCut } = run.outcome;
  /** @param {number} n @param {import("../../engine/types.js").Square[]} printed */
  const readSearch = async (n, printed = []) => {
    const reading =
      n <= MAX_SIZE && (style?.reading ?? (await findReading(calls, n, printed, signal)));
    return reading ? searchOf(calls, n, reading, style) : null;
  };
  let text = value ?? output;
  if (run.way.kind === "log" && !/\S/.test(text)) {
    const search = !isCut && (await readSearch(run.n));
    text = search && !search.hidesLastRow ? boardsOf(search) : "?";
  }
  const isSilent = !/\S/.test(text);
  const result = stop ? null : await checkOutput(isSilent ? "0" : text, run, signal);
  const report = result && !("cause" in result) ? result : null;
  const size = report?.sizes.find(({ n }) => n === run.n) ?? report?.sizes.at(-1);
  const { n = run.n, found = 0, expected } = size ?? {};
  const verdict = verdictOn(report);

  const candidate = await readSearch(n, report?.first?.queens);
  await nextTask();
  const search =
    candidate && (isCut || bearsOut(candidate, verdict, expected ?? 0)) ? candidate : null;
  const stopsAtOne =
    !!search && verdict === "findsOne" && search.choices[search.choices.length - 1].row >= n - 2;
  const track = search && new ProgramTrack(search, isCut || !!stop || stopsAtOne);
  await nextTask();
  const mistakes = report?.candidates ?? [];
  const evidence = { found, expected: expected ?? 0, mistakes, isCut };
  const wrong =
    track && fallsShort(verdict) ? firstWrong(track.search, evidence, track.stepOf) : null;
  const refusal = result && "cause" in result ? result : null;
  return { ...run, n, verdict, isSilent, report, refusal, track, wrong };
}

/** @param {Trial} small @param {Trial} asked */
function failsAlike(small, asked) {
  if (!fallsShort(small.verdict) || (asked.wrong && !small.wrong)) return false;
  if (small.n >= SMALLEST_USUAL) return true;
  if (small.wrong) return small.wrong.kind === (asked.wrong?.kind ?? "accepted");
  const [candidates, others] = [small, asked].map(({ report }) => report?.candidates ?? []);
  return candidates.some((name) => others.includes(name));
}

/** @param {import("./run.js").Program} program @param {number} n @param {import("./runtimes.js").Watcher} watcher @returns {Promise<Result>} */
export async function investigate(program, n, watcher) {
  const asked = await judge(await firstRun(program, n, watcher), watcher.signal);
  const search = asked.track?.search;
  // A search that lets attacked queens through is often too large to finish.
  const isSuspect =
    ["time", "output"].includes(asked.outcome.stop?.kind ?? "") && search && firstAccepted(search);
  if (takesAnySize(asked.way) && (fallsShort(asked.verdict) || isSuspect)) {
    for (let size = 1; size < asked.n; size++) {
      const small = await judge(
        await runWith(program, asked.way, size, watcher),
        watcher.signal,
        search,
      );
      if (small.n === size && failsAlike(small, asked)) return { asked, shown: small };
      if (small.outcome.stop?.kind === "time" || (isSuspect && size > SMALLEST_USUAL)) break;
    }
  }
  return { asked, shown: asked };
}

/** The `program` of the `checked` event. @param {Result} result @param {string} language */
export function summaryOf({ shown: { track, wrong } }, language) {
  if (!track || !wrong) return { language, replayed: track !== null, wrong: null };
  const [line, across] = squareOf(track.search, wrong.square);
  const square =
    track.search.by === "row" ? { row: line, col: across } : { row: across, col: line };
  return { language, replayed: true, wrong: square };
}
