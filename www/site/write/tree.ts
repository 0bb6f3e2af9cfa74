// A program's search as a tree of choices: one for each row, from the first that it fills.

import { MAX_SIZE } from "../../engine/limits.ts";
import { upTo } from "../../engine/squares.ts";
import type { Line } from "../../engine/types.ts";
import { lineBetween } from "../../engine/writing.ts";

export interface Choice {
  /** Null for the root, which is the empty board. */
  parent: Choice | null;
  children: Choice[];
  /** -1 for the root. */
  row: number;
  col: number;
  /** Its place among the calls. */
  call: number;
  /** The earliest queen above that attacks it. */
  attacker: Choice | null;
  /** Whether no two queens down to here attack each other. */
  isSound: boolean;
}

/** By the distance in rows and in columns. */
const lines: Line[][] = [];

/** The line that two queens share, whichever is higher. */
export function lineOf(a: { row: number; col: number }, b: { row: number; col: number }) {
  const rows = Math.abs(a.row - b.row);
  const cols = a.row < b.row ? b.col - a.col : a.col - b.col;
  // The module is asked once for each distance, since a tree asks millions of times.
  lines[rows] ??= upTo(2 * MAX_SIZE).map((col) =>
    lineBetween([0, MAX_SIZE], [rows, col]),
  ) as (typeof lines)[0];
  return lines[rows][cols + MAX_SIZE];
}

export const newRoot = (): Choice => ({
  parent: null,
  children: [],
  row: -1,
  col: 0,
  call: -1,
  attacker: null,
  isSound: true,
});

/** The queens down to a choice, from the first. */
export function pathTo(choice: Choice) {
  const path = [];
  for (let at = choice; at.parent; at = at.parent) path.unshift(at);
  return path;
}

/** @param col in the row below it */
export function attackerOf(parent: Choice, col: number) {
  const square = { row: parent.row + 1, col };
  let attacker = null;
  for (let at = parent; at.parent; at = at.parent) if (lineOf(at, square)) attacker = at;
  return attacker;
}

export function addChoice(parent: Choice, col: number, call: number) {
  const attacker = attackerOf(parent, col);
  const isSound = parent.isSound && !attacker;
  const choice: Choice = {
    parent,
    children: [],
    row: parent.row + 1,
    col,
    call,
    attacker,
    isSound,
  };
  parent.children.push(choice);
  return choice;
}

/** The safe squares of the next row that a choice has no child on. */
export const untriedUnder = (choice: Choice, n: number) =>
  upTo(choice.row < n - 1 ? n : 0).filter(
    (col) => !choice.children.some((child) => child.col === col) && !attackerOf(choice, col),
  );

/** The root and the last path. A search that stops early leaves squares under these untried. */
export const stillOpen = (choices: Choice[]) =>
  new Set([choices[0], ...pathTo(choices[choices.length - 1])]);
