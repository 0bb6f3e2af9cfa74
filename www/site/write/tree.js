// A program's search as a tree of choices: one for each row, from the first that it fills.

import { MAX_SIZE } from "../../engine/limits.js";
import { upTo } from "../../engine/squares.js";
import { lineBetween } from "../../engine/writing.js";

/**
 * @typedef {object} Choice
 * @property {Choice | null} parent null for the root, which is the empty board
 * @property {Choice[]} children
 * @property {number} row -1 for the root
 * @property {number} col
 * @property {number} call its place among the calls
 * @property {Choice | null} attacker the earliest queen above that attacks it
 * @property {boolean} isSound whether no two queens down to here attack each other
 */

/** By the distance in rows and in columns. @type {import("../../engine/types.js").Line[][]} */
const lines = [];

/** The line that two queens share, whichever is higher. @param {{ row: number, col: number }} a @param {{ row: number, col: number }} b */
export function lineOf(a, b) {
  const rows = Math.abs(a.row - b.row);
  const cols = a.row < b.row ? b.col - a.col : a.col - b.col;
  // The module is asked once for each distance, since a tree asks millions of times.
  lines[rows] ??= /** @type {typeof lines[0]} */ (
    upTo(2 * MAX_SIZE).map((col) => lineBetween([0, MAX_SIZE], [rows, col]))
  );
  return lines[rows][cols + MAX_SIZE];
}

/** @returns {Choice} */
export const newRoot = () => ({
  parent: null,
  children: [],
  row: -1,
  col: 0,
  call: -1,
  attacker: null,
  isSound: true,
});

/** The queens down to a choice, from the first. @param {Choice} choice */
export function pathTo(choice) {
  const path = [];
  for (let at = choice; at.parent; at = at.parent) path.unshift(at);
  return path;
}

/** @param {Choice} parent @param {number} col in the row below it */
export function attackerOf(parent, col) {
  const square = { row: parent.row + 1, col };
  let attacker = null;
  for (let at = parent; at.parent; at = at.parent) if (lineOf(at, square)) attacker = at;
  return attacker;
}

/** @param {Choice} parent @param {number} col @param {number} call */
export function addChoice(parent, col, call) {
  const attacker = attackerOf(parent, col);
  const isSound = parent.isSound && !attacker;
  /** @type {Choice} */
  const choice = { parent, children: [], row: parent.row + 1, col, call, attacker, isSound };
  parent.children.push(choice);
  return choice;
}

/** The safe squares of the next row that a choice has no child on. @param {Choice} choice @param {number} n */
export const untriedUnder = (choice, n) =>
  upTo(choice.row < n - 1 ? n : 0).filter(
    (col) => !choice.children.some((child) => child.col === col) && !attackerOf(choice, col),
  );

/** The root and the last path. A search that stops early leaves squares under these untried. @param {Choice[]} choices */
export const stillOpen = (choices) => new Set([choices[0], ...pathTo(choices[choices.length - 1])]);
