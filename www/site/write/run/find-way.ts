// Finds out how a program takes N, by trying each way that its source and its first run suggest.
// A way that is only a guess is kept if the program is right in it, or if its search shows a fault.

import type { Behaviour, ProgramVerdict, Stop } from "../../../engine/modules/trace.ts";
import { type Constant, constantsOf } from "../source/constants.ts";
import { entriesOf } from "../source/entries.ts";
import { type Program, requestOf, SIZES, Trial, type Way } from "./trial.ts";

/** Their counts differ, and both are quick even for a search that prunes nothing. */
const PROBES = [4, 5];

/** What a program's other questions are answered with. */
const ANSWERS = ["", "1", "y", "0", "n"];

export type Judged = { trial: Trial; verdict: ProgramVerdict };

/** An obstacle keeps a program from getting any verdict. */
export type Outcome = (Judged & { isRightAlone?: boolean }) | { obstacle: Stop };

/** Whether a program that stops so cannot run here at all. */
export const isObstacle = ({ kind }: Stop) => ["syntax", "compile", "needs"].includes(kind);

/** Whether the program does something else for another N. */
const heedsSize = ({ verdict: { sizes } }: Judged) =>
  sizes.some(({ steps, text }) => steps !== sizes[0].steps || text !== sizes[0].text) ||
  sizes.some(({ stop }) => stop?.kind === "time");

const hasFinished = ({ verdict }: Judged) => verdict.sizes.every(({ stop }) => !stop);
const showsFault = ({ verdict }: Judged) => verdict.sizes.some(({ wrong }) => wrong);
const hasAnswered = ({ verdict }: Judged) => verdict.sizes.some((it) => it.verdict !== "unread");
const stepsOf = ({ verdict }: Judged) => verdict.sizes.reduce((sum, { steps }) => sum + steps, 0);

class Finder {
  #program;
  #pageSize;
  trials: Trial[] = [];

  constructor(program: Program, pageSize: number) {
    this.#program = program;
    this.#pageSize = pageSize;
  }

  #trial(way: Way) {
    this.trials.push(new Trial(this.#program.source, way));
    return this.trials[this.trials.length - 1];
  }

  async #judge(trial: Trial, sizes = PROBES): Promise<Judged> {
    return { trial, verdict: await trial.runAll(this.#program, sizes) };
  }

  /** The first way that passes, or else all of them as they did. */
  async #probe(ways: Way[], isSettled = (it: Judged) => it.verdict.passed) {
    const tried: Judged[] = [];
    for (const way of ways) {
      tried.push(await this.#judge(this.#trial(way)));
      if (isSettled(tried[tried.length - 1])) return { settled: tried.pop(), tried };
    }
    return { settled: undefined, tried };
  }

  async #byInput(plain: Judged, { wantsMore, searches }: Behaviour) {
    if (plain.verdict.passed) return plain;
    const answers = wantsMore ? ANSWERS : [];
    // A wrong guess that fixes one queen gives 1 and 2, as leaving out the symmetric solutions does.
    const isSettled = ({ verdict }: Judged) =>
      verdict.passed && (searches || verdict.aim !== "unique");
    const { settled, tried } = await this.#probe(
      [
        ...answers.map((answer) => ({ kind: "input" as const, answer })),
        { kind: "input", isCase: true, answer: wantsMore ? "" : undefined },
      ],
      isSettled,
    );
    if (settled) return settled;
    if (!wantsMore) return heedsSize(plain) || !hasFinished(plain) ? plain : undefined;
    // In a wrong guess N is taken for something else, and the search is one of N=1 or of none.
    const [busiest] = [plain, ...tried].filter(hasFinished).sort((a, b) => stepsOf(b) - stepsOf(a));
    if (!busiest || !heedsSize(busiest)) return undefined;
    // If the answer changes the search, then our guess may be all that is wrong.
    const [one, zero] = ["1", "0"].map((answer) => stepsOf(tried[ANSWERS.indexOf(answer)]));
    const isHarmless = one === zero || busiest === tried.at(-1);
    return searches || (isHarmless && showsFault(busiest)) ? busiest : undefined;
  }

  async #byArgument() {
    const judged = await this.#judge(this.#trial({ kind: "argument" }));
    const searches = judged.verdict.sizes.some(({ steps }) => steps > 0);
    return heedsSize(judged) && searches ? judged : undefined;
  }

  /** @param first the run of the program as it is written */
  async #byConstant(constants: Constant[], { stop, wantsMore, searches }: Behaviour) {
    const ways = constants.map((constant) => ({ kind: "constant" as const, constant }));
    const isNamed = ({ trial: { way } }: Judged) => way.kind === "constant" && way.constant.isNamed;
    const isAlone = ({ trial: { way } }: Judged) =>
      way.kind === "constant" && way.constant.places.length === 1;
    // A file that answers for other sizes too has more than one N, and its input may be the board.
    const isTheSize = (it: Judged) =>
      heedsSize(it) &&
      it.verdict.sizes.every(({ report }) => !report || report.sizes.length === 1) &&
      (it.verdict.passed || !wantsMore || searches);
    const isSettled = (it: Judged) => isTheSize(it) && (it.verdict.passed || isNamed(it));
    const { settled, tried } = await this.#probe(ways, isSettled);
    return (
      settled ?? tried.find((it) => isTheSize(it) && isAlone(it) && (showsFault(it) || !!stop))
    );
  }

  async #byCall() {
    const entries = entriesOf(this.#program.source).slice(0, 3);
    const ways = entries.map((entry) => ({ kind: "call" as const, entry }));
    const isSettled = (it: Judged) => hasFinished(it) && hasAnswered(it) && heedsSize(it);
    const { settled, tried } = await this.#probe(ways, isSettled);
    return { settled, first: tried.at(0) };
  }

  /** Its one size is the number in it that fits its answer, or else the likeliest. */
  async #fixed(constants: Constant[]): Promise<Judged> {
    const sizes = [...constants.map(({ value }) => value), this.#pageSize];
    const { source, runner, watcher } = this.#program;
    const run = await runner.run(requestOf(source, { kind: "fixed" }, 0), watcher);
    const judged: Judged[] = [];
    for (const n of sizes) {
      const trial = this.#trial({ kind: "fixed" });
      trial.add(n, run);
      judged.push(await this.#judge(trial, []));
    }
    return judged.find(({ verdict }) => verdict.passed) ?? judged[0];
  }

  async #find(): Promise<Outcome> {
    const trial = this.#trial({ kind: "input" });
    const first = await trial.run(this.#program, PROBES[0]);
    const { stop, readsInput, readsArgument, wantsMore, prints } = first;
    if (stop && isObstacle(stop)) return { obstacle: stop };
    const plain = readsInput && (await this.#judge(trial));
    const given =
      (plain && (await this.#byInput(plain, first))) ||
      (readsArgument && (await this.#byArgument()));
    if (given) return given;

    // A program that has stopped shows too little to tell N from any other number.
    const constants = constantsOf(this.#program.source).filter(
      (it) => !stop || it.isGiven || it.isNamed,
    );
    // What a file prints is its answer, unless it prints none, or those of several sizes.
    const byConstant = () => this.#byConstant(constants, first);
    const printsOne = prints || !!stop || readsInput;
    const constant = printsOne && (await byConstant());
    if (constant && hasAnswered(constant)) return constant;
    const called = plain ? undefined : await this.#byCall();
    if (called?.settled) return called.settled;
    const other = printsOne ? constant : await byConstant();
    if (other) return other;
    if (plain && wantsMore)
      return { obstacle: { kind: "input", line: stop?.line ?? 0, message: "" } };
    if (plain) return plain;
    if (readsArgument && !first.searches) return this.#judge(this.#trial({ kind: "argument" }));
    return (!prints && !stop && called?.first) || this.#fixed(constants);
  }

  async outcome(): Promise<Outcome> {
    const found = await this.#find();
    if ("obstacle" in found) return found;
    const { way } = found.trial;
    const judged = await this.#judge(
      found.trial,
      way.kind === "fixed" ? [] : [...SIZES, this.#pageSize],
    );
    const { sizes, failing } = judged.verdict;
    const needs = sizes.find(({ stop }) => stop?.kind === "needs")?.stop;
    if (needs) return { obstacle: needs };
    // A file with no `main` is first compiled when one of its functions is called.
    const refusal = sizes.every(({ stop }) => stop?.kind === "compile") && sizes[0].stop;
    if (refusal) return { obstacle: refusal };
    if (way.kind !== "call" || !way.entry.isLeetCode || !failing) return judged;
    if (sizes.some(({ stop }) => stop?.kind === "time")) return judged;
    const alone = await this.#judge(this.#trial({ ...way, isAlone: true }), [...PROBES, failing]);
    return { ...judged, isRightAlone: alone.verdict.passed };
  }
}

/** Runs a program at every size. The caller frees the judge of the trial that it gets. */
export async function runEverySize(program: Program, pageSize: number) {
  const finder = new Finder(program, pageSize);
  let outcome: Outcome | undefined;
  try {
    outcome = await finder.outcome();
    return outcome;
  } finally {
    const kept = outcome && "trial" in outcome && outcome.trial;
    for (const trial of finder.trials) if (trial !== kept) trial.judge.free();
  }
}
