import { count } from "../engine/count.js";
import { firstConflicts, read } from "../engine/notation.js";
import { repeatUntil } from "../engine/slices.js";
import { solve } from "../engine/solve.js";
import { arrayOf } from "../engine/squares.js";

/** @import { Board, Conflict, Solution } from "../engine/types.js" */

/** All findings are counted; this many of each kind are listed. */
const MOST_LISTED = 20;
/** Above this, there are too many solutions to say which are missing. */
export const LARGEST_COMPARED = 16;

/**
 * @typedef {object} Finding
 * @property {Board & { line: number }} board
 * @property {number} number of the board in the text, from 1
 * @property {Conflict} [pair]
 * @property {number} [sameAs] the number of the board that it repeats
 */

/** @template T @typedef {{ count: number, listed: T[] }} Tally */

/** @template T @param {Tally<T>} tally @param {T} item */
function add(tally, item) {
  if (tally.count++ < MOST_LISTED) tally.listed.push(item);
}

/** @param {number} n @param {Map<string, number>} seen @param {number} found @param {AbortSignal} signal */
async function missingSolutions(n, seen, found, signal) {
  const { total } = await count(n, { workers: 0, signal });
  /** @type {Tally<Solution>} */
  const missing = { count: total - found, listed: [] };
  const solutions = solve(n);
  const isListed = () => missing.listed.length === Math.min(missing.count, MOST_LISTED);
  const lookAtNext = () => {
    const solution = solutions.next().value ?? [];
    if (!seen.has(`${solution}`)) missing.listed.push(solution);
  };
  await repeatUntil(isListed, lookAtNext, signal);
  return missing;
}

/**
 * Checks every board of a text, in slices.
 * @param {string} text
 * @param {Parameters<typeof read>[1]} options
 * @param {AbortSignal} signal
 */
export async function check(text, options, signal) {
  const reading = read(text, options);
  if ("cause" in reading) return reading;
  const { boards, notation, base } = reading;
  const outcome = { count: boards.length, notation, base };
  const [first] = boards;
  /** @type {Tally<Finding>[]} */
  const [invalid, repeated] = [
    { count: 0, listed: [] },
    { count: 0, listed: [] },
  ];
  /** The first board that has each solution. @type {Map<string, number>} */
  const seen = new Map();
  let [number, ofFirstSize] = [0, 0];

  const checkNext = () => {
    const board = boards[number++];
    const { n, queens } = board;
    const [pair] = firstConflicts(queens, 1);
    if (pair || queens.length !== n) return add(invalid, { board, number, pair });
    const key = `${arrayOf(n, queens)}`;
    if (seen.has(key)) return add(repeated, { board, number, sameAs: seen.get(key) });
    seen.set(key, number);
    if (n === first.n) ofFirstSize++;
  };
  await repeatUntil(() => number === outcome.count, checkNext, signal);

  const isComparable =
    outcome.count > 1 && first.n <= LARGEST_COMPARED && first.blocked.length === 0;
  const missing = isComparable ? await missingSolutions(first.n, seen, ofFirstSize, signal) : null;
  return { ...outcome, first, invalid, repeated, missing };
}

/** @typedef {Exclude<Awaited<ReturnType<typeof check>>, { cause: unknown }>} Report */
