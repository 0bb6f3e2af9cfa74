// Runs a program at several sizes in one way, for the judge to give its verdict.

import { type Behaviour, Judge } from "../../../engine/modules/trace.ts";
import { inSlices } from "../../../engine/slices.ts";
import { upTo } from "../../../engine/squares.ts";
import type { Request, Runner } from "../languages/index.ts";
import { type Constant, withConstant } from "../source/constants.ts";
import type { Entry } from "../source/entries.ts";
import type { Source } from "../source/source.ts";
import type { Watcher } from "./runtime.ts";
import { stoppedRun } from "./sandbox.ts";

/** Every program is tried at these. */
export const SIZES = upTo(8).map((n) => n + 1);

/** Enough to press Enter after each solution of a small board. */
const ANSWERS = 1000;

/**
 * How a program gets N. On standard input, it may come after the number of test cases, and before
 * one answer to all further questions. A program that is "fixed" has only one size.
 */
export type Way =
  | { kind: "input"; isCase?: boolean; answer?: string }
  | { kind: "argument" | "fixed" | "log" }
  | { kind: "call"; entry: Entry; isAlone?: boolean }
  | { kind: "constant"; constant: Constant };

export interface Program {
  source: Source;
  runner: Runner;
  watcher: Watcher;
}

export function requestOf(source: Source, way: Way, n: number): Request {
  const request = { source, n, input: null, isArgument: way.kind === "argument", call: null };
  if (way.kind === "constant")
    return { ...request, source: source.withCode(withConstant(source.code, way.constant, n)) };
  if (way.kind === "call") {
    const isShared = way.entry.isLeetCode && !way.isAlone;
    const earlier = SIZES.filter((size) => isShared && size < n);
    return { ...request, call: { entry: way.entry, earlier } };
  }
  if (way.kind !== "input") return request;
  const answers = way.answer === undefined ? "" : `${way.answer}\n`.repeat(ANSWERS);
  return { ...request, input: `${way.isCase ? "1\n" : ""}${n}\n${answers}` };
}

export class Trial {
  readonly way;
  readonly judge;
  #behaviours = new Map<number, Behaviour>();

  constructor(source: Source, way: Way) {
    this.way = way;
    this.judge = new Judge(source.outline);
  }

  /** @param run the JSON of a `Run` */
  add(n: number, run: string) {
    const behaviour = (this.judge.add(n, run) ??
      this.judge.add(n, stoppedRun("error"))) as Behaviour;
    this.#behaviours.set(n, behaviour);
    return behaviour;
  }

  async run({ source, runner, watcher }: Program, n: number) {
    const known = this.#behaviours.get(n);
    if (known) return known;
    watcher.onSize(n);
    return this.add(n, await runner.run(requestOf(source, this.way, n), watcher));
  }

  /**
   * Each run that meets the limit on time or memory is a long wait. So after one only smaller sizes
   * are tried, and none if no run has finished yet or another meets a limit.
   */
  async runAll(program: Program, sizes: number[]) {
    for (const n of sizes) {
      const runs = [...this.#behaviours];
      const slow = runs.filter(([, { stop }]) => stop?.kind === "time" || stop?.kind === "memory");
      if (slow.length > 1 || slow.some(([size]) => size < n || runs.length === 1)) continue;
      await this.run(program, n);
    }
    return this.verdict(program.watcher.signal);
  }

  verdict(signal: AbortSignal) {
    return inSlices((millis) => this.judge.work(millis), signal);
  }
}
