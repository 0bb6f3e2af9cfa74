// What comes back from the sandbox. The program could have written any of it.

import { LIMITS } from "./limits.ts";

const STOPS = ["syntax", "error", "time", "depth", "output", "memory", "input"] as const;
const LONGEST_MESSAGE = 300;

/** Why a program did not finish. Its line is 0 if unknown. */
export type Stop = { kind: (typeof STOPS)[number]; line: number; message: string };

/**
 * One call of a recursive function. Its parent is the place of the call of that same function
 * which it is inside, or -1. The caller's variables and the arguments have one `name = value` a
 * line.
 */
export type Call = [func: number, parent: number, line: number, variables: string, passed: string];

export interface Outcome {
  output: string;
  /** What the function that we called returned. */
  value: string | null;
  readInput: boolean;
  readArgument: boolean;
  stop: Stop | null;
  calls: Call[];
  /** How often each function was called. */
  totals: number[];
  /** Whether `calls` ends before the program did. */
  isCut: boolean;
}

export const outcomeWith = (fields: Partial<Outcome>): Outcome => ({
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

const isWithin = (value: unknown, least: number, end: number = Number.MAX_SAFE_INTEGER) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) < end;

const isText = (value: unknown, longest: number): value is string =>
  typeof value === "string" && value.length <= longest;

/** The fields of anything, so that each can be tested. */
const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

function isListOf<T>(
  list: unknown,
  isItem: (item: unknown, place: number) => boolean,
): list is T[] {
  return Array.isArray(list) && list.length <= LIMITS.tracedCalls && [...list].every(isItem);
}

function isStop(value: unknown): value is Stop {
  const { kind, line, message } = fieldsOf(value);
  return STOPS.some((known) => known === kind) && isWithin(line, 0) && typeof message === "string";
}

/** Null unless it has the right shape. */
export function readOutcome(data: unknown): Outcome | null {
  const { output, value, stop, calls, totals, readInput, readArgument, isCut } = fieldsOf(data);
  if (!isListOf<number>(totals, (total) => isWithin(total, 0))) return null;
  // Python counts a pair of surrogates as one character.
  const longest = 2 * LIMITS.outputMegabytes * 1e6;
  const isCall = (call: unknown, place: number) =>
    Array.isArray(call) &&
    isWithin(call[0], 0, totals.length) &&
    isWithin(call[1], -1, place) &&
    (call[1] < 0 || (calls as Call[])[call[1]][0] === call[0]) &&
    isWithin(call[2], 0) &&
    [call[3], call[4]].every((text) => isText(text, 2 * LIMITS.variablesLength));
  const isSound =
    isText(output, longest) &&
    (value === null || isText(value, longest)) &&
    (stop === null || isStop(stop)) &&
    isListOf<Call>(calls, isCall);
  if (!isSound) return null;
  return {
    output,
    value,
    readInput: readInput === true,
    readArgument: readArgument === true,
    stop: stop && {
      kind: stop.kind,
      line: stop.line,
      message: stop.message.slice(0, LONGEST_MESSAGE),
    },
    calls,
    totals,
    isCut: isCut === true,
  };
}
