// From a run to a verdict: its output checked, its search read, and the smallest N at which it fails.

import { examine, type Report } from "../../engine/check.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import { nextTask } from "../../engine/slices.ts";
import type { ParseError, Square } from "../../engine/types.ts";
import { boardsIn } from "../../modes/shared/report.tsx";
import { firstAccepted, firstWrong, type Wrong } from "./first-wrong.ts";
import { findReading } from "./read-search.ts";
import { firstRun, type Program, type Run, runWith, takesAnySize } from "./run.ts";
import type { Watcher } from "./runtimes.ts";
import { type Search, type Style, searchOf, solutionsIn, squareOf, triesHalf } from "./search.ts";
import { ProgramTrack } from "./track.ts";
import { pathTo } from "./tree.ts";

/** A run, and all that is known of it. */
export type Trial = Run & {
  verdict: "right" | "findsOne" | "findsSome" | "wrong" | "unknown";
  isSilent: boolean;
  report: Report | null;
  refusal: ParseError | null;
  track: ProgramTrack | null;
  wrong: Wrong | null;
};

/** `shown` is the trial to replay: the smallest that fails. */
export type Result = { asked: Trial; shown: Trial };

/** Below this size, many right programs refuse to run or are a special case. */
const SMALLEST_USUAL = 4;

async function checkOutput(text: string, { way, n }: Run, signal: AbortSignal) {
  const forced = () => examine(text, { n }, signal);
  if (way.kind !== "constant" && way.kind !== "none") return forced();
  // A number in the code only looks like N, so the output is believed first.
  const own = await examine(text, { likelySize: n }, signal);
  return "cause" in own ? forced() : own;
}

function verdictOn(report: Report | null): Trial["verdict"] {
  if (!report) return "unknown";
  if (report.correct) return "right";
  if (report.standing === "wrong") return "wrong";
  if (boardsIn(report) === 1) return "findsOne";
  return report.sizes.some(({ expected }) => expected === null) ? "unknown" : "findsSome";
}

/**
 * Whether its search is worth looking through, for a wrong choice or for one that loses solutions.
 */
export const fallsShort = (verdict: Trial["verdict"]) =>
  verdict === "wrong" || verdict === "findsSome";

/** A tree that lacks the solutions which the program has printed is not its search. */
function bearsOut(search: Search, verdict: Trial["verdict"], expected: number) {
  const solutions = solutionsIn(search);
  if (verdict === "findsOne") return solutions > 0;
  return (
    verdict !== "right" ||
    solutions === expected ||
    (triesHalf(search) && 2 * solutions >= expected)
  );
}

/** A log that is all there is stands for the full boards that it reaches. */
function boardsOf({ choices, n, checksOnEntry }: Search) {
  const full = choices.filter(({ row, attacker }) => row === n - 1 && !(checksOnEntry && attacker));
  return full.map((choice) => JSON.stringify(pathTo(choice).map(({ col }) => col))).join("\n");
}

export async function judge(run: Run, signal: AbortSignal, style?: Style): Promise<Trial> {
  const { calls, value, output, stop, isCut } = run.outcome;
  const readSearch = async (n: number, printed: Square[] = []) => {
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

function failsAlike(small: Trial, asked: Trial) {
  if (!fallsShort(small.verdict) || (asked.wrong && !small.wrong)) return false;
  if (small.n >= SMALLEST_USUAL) return true;
  if (small.wrong) return small.wrong.kind === (asked.wrong?.kind ?? "accepted");
  const [candidates, others] = [small, asked].map(({ report }) => report?.candidates ?? []);
  const findsNone = ({ report }: Trial) => report?.sizes[0].found === 0;
  if (!small.isSilent && findsNone(small) && findsNone(asked)) return true;
  return candidates.some((name) => others.includes(name));
}

export async function investigate(program: Program, n: number, watcher: Watcher): Promise<Result> {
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

/** The `program` of the `checked` event. */
export function summaryOf({ shown: { track, wrong } }: Result, language: string) {
  if (!track || !wrong) return { language, replayed: track !== null, wrong: null };
  const [line, across] = squareOf(track.search, wrong.square);
  const square =
    track.search.by === "row" ? { row: line, col: across } : { row: across, col: line };
  return { language, replayed: true, wrong: square };
}
