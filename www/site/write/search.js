// What kind of search a tree of choices is.

import { namesIn, treeOf, valueIn } from "./read-search.js";
import { stillOpen, untriedUnder } from "./tree.js";

/** @import { Choice } from "./tree.js" */
/** @import { Reading } from "./read-search.js" */

/**
 * How a program goes about it, whatever N is.
 * @typedef {object} Style
 * @property {Reading} reading
 * @property {boolean} checksOnEntry it calls first, so an attacked queen gets a call with no children
 * @property {boolean} hidesLastRow it makes no call for its last queen
 * @property {"row" | "column"} by
 * @property {boolean} startsAtEnd it fills the last row first
 */

/** @typedef {Style & { n: number, choices: Choice[], calls: import("./outcome.js").Call[] }} Search */

/** Only the names of its variables say which way a program goes. @param {Choice[]} choices @param {Search["calls"]} calls @param {Reading} reading @param {number} n */
function directionOf(choices, calls, { source }, n) {
  const sample = choices.filter(({ row }) => row > 0).slice(0, 50);
  /** The variables that are `line(row)` throughout, from 0 or from 1. @param {(row: number) => number} line */
  const following = (line) =>
    namesIn(calls[sample[0]?.call]?.[3] ?? "").filter((name) =>
      [-1, 0, 1].some((base) =>
        sample.every(({ call, row }) => valueIn(calls[call][3], name) === `${line(row) + base}`),
      ),
    );
  const isRow = (/** @type {string} */ name) => /row|^r$/i.test(name);
  const isColumn = (/** @type {string} */ name) => /col|^c$/i.test(name);
  const forward = following((row) => row);
  const backward = following((row) => n - 1 - row).filter((name) => isRow(name) || isColumn(name));
  const lines = [...forward, ...backward];
  const chosen = source.slot === null ? source.name : "";
  const byColumn =
    !lines.some(isRow) && !isColumn(chosen) && (lines.some(isColumn) || isRow(chosen));
  const isDeep = sample.some(({ row }) => row > 1);
  return {
    by: /** @type {Style["by"]} */ (byColumn ? "column" : "row"),
    startsAtEnd: isDeep && backward.length > 0 && forward.length === 0,
  };
}

/** @param {Search["calls"]} calls @param {number} n @param {Reading} reading @param {Style} [known] from another N @returns {Search | null} */
export function searchOf(calls, n, reading, known) {
  const choices = treeOf(calls, n, reading);
  if (!choices) return null;
  if (known) return { ...known, n, choices, calls };
  const families = choices.filter(({ row, children }) => row >= 0 && children.length > 0);
  // One that stops early has tried each family's first columns only.
  const triesAll = families.every(({ children }) =>
    children.every(({ col }, place) => col === place || col === n - 1 - place),
  );
  const isRefused = (/** @type {Choice} */ { attacker, row, children }) =>
    attacker && row < n - 1 && children.length === 0;
  const open = stillOpen(choices);
  const leaveOut = choices.filter((choice) => choice.isSound && untriedUnder(choice, n).length > 0);
  return {
    reading,
    checksOnEntry: triesAll && choices.slice(0, -1).some(isRefused),
    hidesLastRow:
      choices.every(({ row }) => row < n - 1) &&
      leaveOut.some(({ row }) => row === n - 2) &&
      leaveOut.every((choice) => choice.row === n - 2 || open.has(choice)),
    ...directionOf(choices, calls, reading, n),
    n,
    choices,
    calls,
  };
}

/** The solutions that it comes to, or stands one queen short of where it hides the last row. @param {Search} search */
export const solutionsIn = ({ choices, n, hidesLastRow }) =>
  choices.filter((choice) =>
    hidesLastRow
      ? choice.row === n - 2 && choice.isSound && untriedUnder(choice, n).length > 0
      : choice.row === n - 1 && choice.isSound,
  ).length;

/** Whether it leaves the second half of the first row to a mirror. @param {Search} search */
export const triesHalf = ({ choices: [{ children }], n }) =>
  n > 2 && children.length >= Math.floor(n / 2) && children.every(({ col }) => col < n / 2);

/** A square of the search, in which rows are the lines that it goes by. @param {Search} search @param {{ row: number, col: number }} choice @returns {import("../../engine/types.js").Square} */
export const squareOf = ({ n, startsAtEnd }, { row, col }) => [
  startsAtEnd ? n - 1 - row : row,
  col,
];
