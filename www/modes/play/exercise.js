// What `locked` keeps the reader from changing, and what `help` keeps from them.

import { includes } from "../../engine/squares.js";
import { readSquares, writeSquares } from "../../engine/writing.js";

/** @typedef {import("./index.js").Host["view"]} View */

/** The queens that must stay where they are. @param {View} view */
export function givenQueens({ locked, n, queens }) {
  if (locked === "") return queens;
  const named = locked ? readSquares(locked, n) : undefined;
  return named?.kind === "squares" ? queens.filter((queen) => includes(named.squares, queen)) : [];
}

/** `locked` as it must be written once the reader's queens stand among the given ones. @param {View} view */
export const lockedAfterMove = (view) =>
  view.locked === null ? null : writeSquares(view.n, givenQueens(view)) || "none";

/** @param {View} view @param {import("../../engine/types.js").Board} next */
export const isAllowed = (view, { n, queens, blocked }) =>
  view.locked === null ||
  (n === view.n &&
    `${blocked}` === `${view.blocked}` &&
    givenQueens(view).every((queen) => includes(queens, queen)));

/** @param {View} view */
export const showsAttacks = ({ help, n, queens }) => help !== "none" || queens.length >= n;
