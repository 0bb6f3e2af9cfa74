// Gets N to a program in the way that it expects.

import { runIn } from "./runtimes.js";
import { constantsOf, entryOf, withConstant } from "./source.js";

/** @import { Constant } from "./source.js" */

/**
 * How a program gets N. With "cases", the input starts with their number.
 * @typedef {{ kind: "input" | "cases" | "argument" | "none" | "log" }
 *   | { kind: "call", entry: string }
 *   | { kind: "constant", constant: Constant }} Way
 */

/** @typedef {{ code: string, language: "python" | "javascript" }} Program */
/** @typedef {{ way: Way, n: number, outcome: import("./outcome.js").Outcome }} Run */

/** @param {Way} way */
export const takesAnySize = (way) =>
  way.kind === "constant" ? !way.constant.isFixed : way.kind !== "none" && way.kind !== "log";

/** @param {Program} program @param {Way} way @param {number} n @param {import("./runtimes.js").Watcher} watcher @returns {Promise<Run>} */
export async function runWith({ code, language }, way, n, watcher) {
  const request = {
    code: way.kind === "constant" ? withConstant(code, way.constant, n) : code,
    n,
    input: way.kind === "cases" ? `1\n${n}\n` : `${n}\n`,
    entry: way.kind === "call" ? way.entry : null,
  };
  return { way, n, outcome: await runIn(language, request, watcher) };
}

/** Runs it as it is, and sees from that how it takes N. @param {Program} program @param {number} n @param {import("./runtimes.js").Watcher} watcher @returns {Promise<Run>} */
export async function firstRun(program, n, watcher) {
  const run = await runWith(program, { kind: "none" }, n, watcher);
  const { stop, output, readInput, readArgument } = run.outcome;
  if (stop?.kind === "input") {
    const again = await runWith(program, { kind: "cases" }, n, watcher);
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
