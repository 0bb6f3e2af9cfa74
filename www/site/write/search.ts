// What kind of search a tree of choices is.

import type { Square } from "../../engine/types.ts";
import type { Call } from "./outcome.ts";
import { namesIn, type Reading, treeOf, valueIn } from "./read-search.ts";
import { type Choice, stillOpen, untriedUnder } from "./tree.ts";

/** How a program goes about it, whatever N is. */
export interface Style {
  reading: Reading;
  /** It calls first, so an attacked queen gets a call with no children. */
  checksOnEntry: boolean;
  /** It makes no call for its last queen. */
  hidesLastRow: boolean;
  by: "row" | "column";
  /** It fills the last row first. */
  startsAtEnd: boolean;
}

export type Search = Style & { n: number; choices: Choice[]; calls: Call[] };

/** Only the names of its variables say which way a program goes. */
function directionOf(choices: Choice[], calls: Search["calls"], { source }: Reading, n: number) {
  const sample = choices.filter(({ row }) => row > 0).slice(0, 50);
  /** The variables that are `line(row)` throughout, from 0 or from 1. */
  const following = (line: (row: number) => number) =>
    namesIn(calls[sample[0]?.call]?.[3] ?? "").filter((name) =>
      [-1, 0, 1].some((base) =>
        sample.every(({ call, row }) => valueIn(calls[call][3], name) === `${line(row) + base}`),
      ),
    );
  const isRow = (name: string) => /row|^r$/i.test(name);
  const isColumn = (name: string) => /col|^c$/i.test(name);
  const forward = following((row) => row);
  const backward = following((row) => n - 1 - row).filter((name) => isRow(name) || isColumn(name));
  const lines = [...forward, ...backward];
  const chosen = source.slot === null ? source.name : "";
  const byColumn =
    !lines.some(isRow) && !isColumn(chosen) && (lines.some(isColumn) || isRow(chosen));
  const isDeep = sample.some(({ row }) => row > 1);
  return {
    by: (byColumn ? "column" : "row") as Style["by"],
    startsAtEnd: isDeep && backward.length > 0 && forward.length === 0,
  };
}

/** @param known from another N */
export function searchOf(
  calls: Search["calls"],
  n: number,
  reading: Reading,
  known?: Style,
): Search | null {
  const choices = treeOf(calls, n, reading);
  if (!choices) return null;
  if (known) return { ...known, n, choices, calls };
  const families = choices.filter(({ row, children }) => row >= 0 && children.length > 0);
  // One that stops early has tried each family's first columns only.
  const triesAll = families.every(({ children }) =>
    children.every(({ col }, place) => col === place || col === n - 1 - place),
  );
  const isRefused = ({ attacker, row, children }: Choice) =>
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

/** The solutions that it comes to, or stands one queen short of where it hides the last row. */
export const solutionsIn = ({ choices, n, hidesLastRow }: Search) =>
  choices.filter((choice) =>
    hidesLastRow
      ? choice.row === n - 2 && choice.isSound && untriedUnder(choice, n).length > 0
      : choice.row === n - 1 && choice.isSound,
  ).length;

/** Whether it leaves the second half of the first row to a mirror. */
export const triesHalf = ({ choices: [{ children }], n }: Search) =>
  n > 2 && children.length >= Math.floor(n / 2) && children.every(({ col }) => col < n / 2);

/** A square of the search, in which rows are the lines that it goes by. */
export const squareOf = (
  { n, startsAtEnd }: Search,
  { row, col }: { row: number; col: number },
): Square => [startsAtEnd ? n - 1 - row : row, col];
