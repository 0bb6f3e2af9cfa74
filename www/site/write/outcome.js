// What comes back from the sandbox. The program could have written any of it.

import { LIMITS } from "./limits.js";

const STOPS = /** @type {const} */ ([
  "syntax",
  "error",
  "time",
  "depth",
  "output",
  "memory",
  "input",
]);
const LONGEST_MESSAGE = 300;

/** Why a program did not finish. Its line is 0 if unknown. @typedef {{ kind: typeof STOPS[number], line: number, message: string }} Stop */

/**
 * One call of a recursive function. Its parent is the place of the call of that same function which
 * it is inside, or -1. The caller's variables and the arguments have one `name = value` a line.
 * @typedef {[func: number, parent: number, line: number, variables: string, passed: string]} Call
 */

/**
 * @typedef {object} Outcome
 * @property {string} output
 * @property {string | null} value what the function that we called returned
 * @property {boolean} readInput
 * @property {boolean} readArgument
 * @property {Stop | null} stop
 * @property {Call[]} calls
 * @property {number[]} totals how often each function was called
 * @property {boolean} isCut whether `calls` ends before the program did
 */

/** @param {Partial<Outcome>} fields @returns {Outcome} */
export const outcomeWith = (fields) => ({
  output: "",
  value: null,
  readInput: false,
  readArgument: false,
  stop: null,
  calls: [],
  totals: [],
  isCut: false,
  ...fields,
});

/** @param {unknown} value @param {number} least @param {number} end */
const isWithin = (value, least, end = Number.MAX_SAFE_INTEGER) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) < end;

/** @param {unknown} value @param {number} longest */
const isText = (value, longest) => typeof value === "string" && value.length <= longest;

/** Null unless it has the right shape. @param {any} data @returns {Outcome | null} */
export function readOutcome(data) {
  const { output, value, stop, calls, totals } = data ?? {};
  // Python counts a pair of surrogates as one character.
  const longest = 2 * LIMITS.outputMegabytes * 1e6;
  /** @param {any} call @param {number} place */
  const isCall = (call, place) =>
    Array.isArray(call) &&
    isWithin(call[0], 0, totals.length) &&
    isWithin(call[1], -1, place) &&
    (call[1] < 0 || calls[call[1]][0] === call[0]) &&
    isWithin(call[2], 0) &&
    [call[3], call[4]].every((text) => isText(text, 2 * LIMITS.variablesLength));
  /** @param {unknown} list @param {(item: any, place: number) => boolean} isItem */
  const isListOf = (list, isItem) =>
    Array.isArray(list) && list.length <= LIMITS.tracedCalls && [...list].every(isItem);
  const isSound =
    isText(output, longest) &&
    (value === null || isText(value, longest)) &&
    (stop === null ||
      (STOPS.includes(stop?.kind) && isWithin(stop.line, 0) && typeof stop.message === "string")) &&
    isListOf(totals, (total) => isWithin(total, 0)) &&
    isListOf(calls, isCall);
  if (!isSound) return null;
  return {
    output,
    value,
    readInput: data.readInput === true,
    readArgument: data.readArgument === true,
    stop: stop && {
      kind: stop.kind,
      line: stop.line,
      message: stop.message.slice(0, LONGEST_MESSAGE),
    },
    calls,
    totals,
    isCut: data.isCut === true,
  };
}
