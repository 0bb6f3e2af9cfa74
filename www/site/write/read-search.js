// Reads a search off a program's calls. The calls of one recursive function are the tree, and the
// choice is a number that differs between sibling calls. Of the numbers that stay on the board, the
// one that breaks the rules least is taken.

import { nextTask } from "../../engine/slices.js";
import { includes } from "../../engine/squares.js";
import { addChoice, newRoot, pathTo, stillOpen, untriedUnder } from "./tree.js";

/** @import { Square } from "../../engine/types.js" */
/** @import { Call } from "./outcome.js" */
/** @import { Choice } from "./tree.js" */

/**
 * Where a call's choice is found.
 * @typedef {object} Source
 * @property {string} name of a variable
 * @property {boolean} isPassed whether that is the callee's argument, or else the caller's variable
 * @property {number | null} slot in an array: this many past the row, or -1 for its last
 * @property {0 | 1 | "bit"} coding the number of the first column, or one bit for each
 */

/**
 * @typedef {object} Reading
 * @property {number} func
 * @property {Source} source
 * @property {number | Source} start which outermost call is the search; or, where a loop outside the
 *   function fills the first row, the source of those calls' choices
 */

/** Readings are compared on this many calls. */
const SAMPLE = 1500;
const MOST_STARTS = 10;

/** @param {string} text of variables @param {string} name */
export function valueIn(text, name) {
  const start = `\n${text}`.indexOf(`\n${name} = `);
  return start < 0 ? "" : text.slice(start + name.length + 3).split("\n", 1)[0];
}

/** @param {string} text of variables */
export const namesIn = (text) =>
  text ? text.split("\n").map((line) => line.split(" ", 1)[0]) : [];

/** @param {Call} call @param {Source} source @param {number} row */
function columnOf(call, { name, isPassed, slot, coding }, row) {
  const value = valueIn(call[isPassed ? 4 : 3], name);
  const item =
    slot === null
      ? value
      : value
          .replace(/^[[(]|,?[\])]$/g, "")
          .split(", ")
          .at(slot < 0 ? -1 : row + slot);
  const number = /^\d+$/.test(item ?? "") ? Number(item) : Number.NaN;
  return coding === "bit" ? Math.log2(number) : number - coding;
}

/** Plain numbers come first, and so win a tie. @param {Call} call @param {boolean} isOutermost @returns {Source[]} */
function sourcesIn(call, isOutermost) {
  const sources = [false, true].flatMap((isPassed) => {
    const text = call[isPassed ? 4 : 3];
    return namesIn(text).flatMap((name) => {
      const value = valueIn(text, name);
      // Any recursion passes different numbers to siblings, so those alone show no search.
      const isNumber = /^\d+$/.test(value) && (isOutermost || !isPassed);
      const slots = isNumber ? [null] : /^[[(][^[(]/.test(value) ? [0, 1, -1] : [];
      return slots.flatMap((slot) =>
        /** @type {const} */ ([0, 1, "bit"]).map((coding) => ({ name, isPassed, slot, coding })),
      );
    });
  });
  return sources.sort((a, b) => Number(a.slot !== null) - Number(b.slot !== null));
}

/**
 * The choices in the order they were made, after the root. Null if the reading does not fit.
 * @param {Call[]} calls @param {number} n @param {Reading} reading @param {number} [most]
 */
export function treeOf(calls, n, { func, source, start }, most = Infinity) {
  const root = newRoot();
  const choices = [root];
  /** @type {Map<number, Choice>} */
  const byCall = new Map();
  let outermost = 0;
  for (let place = 0; place < calls.length && choices.length <= most; place++) {
    const call = calls[place];
    if (call[0] !== func) continue;
    const isOutermost = call[1] < 0;
    if (isOutermost && typeof start === "number") {
      if (outermost++ === start) byCall.set(place, root);
      continue;
    }
    const parent = isOutermost ? root : byCall.get(call[1]);
    if (!parent) continue;
    // One more call may only see that the board is full. Or the outermost calls are no queens.
    if (parent.row === n - 1 && typeof start === "number") continue;
    if (parent.row === n - 1) return null;
    const col = columnOf(
      call,
      isOutermost && typeof start !== "number" ? start : source,
      parent.row + 1,
    );
    if (!Number.isInteger(col) || col < 0 || col >= n) return null;
    if (parent.children.some((sibling) => sibling.col === col)) return null;
    const choice = addChoice(parent, col, place);
    byCall.set(place, choice);
    choices.push(choice);
  }
  return byCall.size > 0 ? choices : null;
}

/** What counts against a reading. A program that checks on entry has many attacked leaves. */
const COSTS = { attacked: 2, attackedLeaf: 0.1, untried: 1 };

/**
 * How badly the choices fit the rules, for their number. Infinite for what is no search.
 * @param {Choice[] | null} choices @param {number} n @param {Square[]} printed
 * @param {boolean} needsProof whether it counts only if its last path is the printed board
 */
function costOf(choices, n, printed, needsProof) {
  if (!choices) return Infinity;
  const queens = choices.slice(1);
  const last = pathTo(choices[choices.length - 1]);
  const isLastPath = (/** @type {boolean} */ byRow) =>
    last.length === n &&
    last.every(({ row, col }) => includes(printed, byRow ? [row, col] : [col, row]));
  if (isLastPath(true) || isLastPath(false)) return 0;
  // Any number differs between siblings where there are none, so one path proves little.
  const isOnePath = last.length === queens.length;
  if (needsProof || (isOnePath && (queens.length < 2 || queens.some(({ attacker }) => attacker))))
    return Infinity;
  const open = stillOpen(choices);
  const emptyRows = n - 1 - Math.max(...choices.map(({ row }) => row));
  let cost = 0;
  for (const choice of queens) {
    const isLeaf = choice.children.length === 0;
    if (choice.attacker) cost += isLeaf ? COSTS.attackedLeaf : COSTS.attacked;
    if (!open.has(choice) && !(isLeaf && choice.attacker))
      cost += COSTS.untried * untriedUnder(choice, n).length;
  }
  return emptyRows + cost / choices.length;
}

/**
 * @param {Call[]} calls @param {number} n @param {Square[]} printed the first board of the output
 * @param {AbortSignal} signal @returns {Promise<Reading | null>}
 */
export async function findReading(calls, n, printed, signal) {
  let best = { cost: Infinity, reading: /** @type {Reading | null} */ (null) };
  for (const func of new Set(calls.map(([func]) => func))) {
    const outermost = calls.filter((call) => call[0] === func && call[1] < 0);
    const inner = calls.find((call) => call[0] === func && call[1] >= 0);
    if (!inner) continue;
    const starts = [...outermost.slice(0, MOST_STARTS).keys(), ...sourcesIn(outermost[0], true)];
    for (const source of sourcesIn(inner, false)) {
      for (const start of starts) {
        const reading = { func, source, start };
        const choices = treeOf(calls, n, reading, SAMPLE);
        const cost = costOf(
          choices,
          n,
          printed,
          typeof start !== "number" && outermost.length === 1,
        );
        if (cost < best.cost) best = { cost, reading };
        if (choices && choices.length > 100) await nextTask();
      }
      await nextTask();
      signal.throwIfAborted();
    }
  }
  return best.reading;
}
