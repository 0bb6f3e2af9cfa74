// Gets N to a program in the way that it expects.

import { runIn } from "./runtimes.js";
import { constantsOf, entryOf, withConstant } from "./source.js";

/** @import { Constant } from "./source.js" */

/**
 * How a program gets N. With "pauses", empty lines follow it; with "cases", their number comes first.
 * @typedef {{ kind: "input" | "pauses" | "cases" | "argument" | "none" | "log" }
 *   | { kind: "call", entry: string }
 *   | { kind: "constant", constant: Constant }} Way
 */

/** @typedef {{ code: string, language: "python" | "javascript" }} Program */
/** @typedef {{ way: Way, n: number, outcome: import("./outcome.js").Outcome }} Run */

/** Enough to press Enter after each solution of a small board. */
const EMPTY_LINES = "\n".repeat(1000);

/** @param {Way} way */
export const takesAnySize = (way) =>
  way.kind === "constant" ? !way.constant.isFixed : way.kind !== "none" && way.kind !== "log";

/** @param {Program} program @param {Way} way @param {number} n @param {import("./runtimes.js").Watcher} watcher @returns {Promise<Run>} */
export async function runWith({ code, language }, way, n, watcher) {
  const request = {
    code: way.kind === "constant" ? withConstant(code, way.constant, n) : code,
    n,
    input: `${way.kind === "cases" ? "1\n" : ""}${n}\n${way.kind === "pauses" ? EMPTY_LINES : ""}`,
    entry: way.kind === "call" ? way.entry : null,
  };
  return { way, n, outcome: await runIn(language, request, watcher) };
}

/** Runs it as it is, and sees from that how it takes N. @param {Program} program @param {number} n @param {import("./runtimes.js").Watcher} watcher @returns {Promise<Run>} */
export async function firstRun(program, n, watcher) {
  const run = await runWith(program, { kind: "none" }, n, watcher);
  const { stop, output, readInput, readArgument } = run.outcome;
  for (const kind of stop?.kind === "input" ? /** @type {const} */ (["pauses", "cases"]) : []) {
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
