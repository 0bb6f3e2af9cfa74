// What `locked` keeps the reader from changing, and what `help` keeps from them.

import { includes } from "../../engine/squares.ts";
import type { Board } from "../../engine/types.ts";
import { readSquares, writeSquares } from "../../engine/writing.ts";
import type { Host } from "./index.ts";

export type View = Host["view"];

/** The queens that must stay where they are. */
export function givenQueens({ locked, n, queens }: View) {
  if (locked === "") return queens;
  const named = locked ? readSquares(locked, n) : undefined;
  return named?.kind === "squares" ? queens.filter((queen) => includes(named.squares, queen)) : [];
}

/** `locked` as it must be written once the reader's queens stand among the given ones. */
export const lockedAfterMove = (view: View) =>
  view.locked === null ? null : writeSquares(view.n, givenQueens(view)) || "none";

export const isAllowed = (view: View, { n, queens, blocked }: Board) =>
  view.locked === null ||
  (n === view.n &&
    `${blocked}` === `${view.blocked}` &&
    givenQueens(view).every((queen) => includes(queens, queen)));

export const showsAttacks = ({ help, n, queens }: View) => help !== "none" || queens.length >= n;
