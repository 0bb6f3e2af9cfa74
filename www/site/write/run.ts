// Gets N to a program in the way that it expects.

import type { Outcome } from "./outcome.ts";
import { runIn, type Watcher } from "./runtimes.ts";
import { type Constant, constantsOf, entryOf, withConstant } from "./source.ts";

/**
 * How a program gets N. With "pauses", empty lines follow it; with "cases", their number comes
 * first.
 */
export type Way =
  | { kind: "input" | "pauses" | "cases" | "argument" | "none" | "log" }
  | { kind: "call"; entry: string }
  | { kind: "constant"; constant: Constant };

export type Program = { code: string; language: "python" | "javascript" };
export type Run = { way: Way; n: number; outcome: Outcome };

/** Enough to press Enter after each solution of a small board. */
const EMPTY_LINES = "\n".repeat(1000);

export const takesAnySize = (way: Way) =>
  way.kind === "constant" ? !way.constant.isFixed : way.kind !== "none" && way.kind !== "log";

export async function runWith(
  { code, language }: Program,
  way: Way,
  n: number,
  watcher: Watcher,
): Promise<Run> {
  const request = {
    code: way.kind === "constant" ? withConstant(code, way.constant, n) : code,
    n,
    input: `${way.kind === "cases" ? "1\n" : ""}${n}\n${way.kind === "pauses" ? EMPTY_LINES : ""}`,
    entry: way.kind === "call" ? way.entry : null,
  };
  return { way, n, outcome: await runIn(language, request, watcher) };
}

/** Runs it as it is, and sees from that how it takes N. */
export async function firstRun(program: Program, n: number, watcher: Watcher): Promise<Run> {
  const run = await runWith(program, { kind: "none" }, n, watcher);
  const { stop, output, readInput, readArgument } = run.outcome;
  for (const kind of stop?.kind === "input" ? (["pauses", "cases"] as const) : []) {
    const again = await runWith(program, { kind }, n, watcher);
    if (!again.outcome.stop) return again;
  }
  if (readInput || readArgument) return { ...run, way: { kind: readInput ? "input" : "argument" } };

  const entry = entryOf(program.code, program.language);
  const constants = constantsOf(program.code, program.language);
  // A file that tries several sizes prints no one answer, so its function is asked instead.
  if (entry && !stop && (!/\S/.test(output) || constants.length !== 1)) {
    const called = await runWith(program, { kind: "call", entry }, n, watcher);
    if (!called.outcome.stop || run.outcome.calls.length === 0) return called;
  }
  const [constant] = constants;
  return constant ? { ...run, way: { kind: "constant", constant }, n: constant.value } : run;
}
