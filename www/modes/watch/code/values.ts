// What a program's variables hold once its lit line has run.

import { capabilitiesOf } from "../../../engine/search.ts";
import { arrayOf } from "../../../engine/squares.ts";
import type { Moment } from "../../../engine/types.ts";
import { diagonalsOf } from "../../../engine/writing.ts";
import type { Host } from "../index.ts";
import { callStack, plainText } from "./listing.ts";
import type { Program } from "./program.ts";

/** A variable's name, and its value where it has one now. */
export type Value = [name: string, value: number | undefined];

/** What each of our listings keeps for a row with no queen. Rust's vector ends before it. */
const NO_QUEEN = { c: "-1", cpp: "-1", java: "-1", python: "None", javascript: "null" };

type View = Pick<Host["view"], "strategy" | "base" | "by">;
type Listing = Pick<Program, "lines" | "names" | "isOwn" | "language" | "choosesFirst">;

export function valuesAt(moment: Moment, view: View, listing: Listing) {
  const { n, step, queens } = moment;
  const { lines, isOwn, language, choosesFirst } = listing;
  const swapped = view.by === "column" && { row: "col", col: "row", r: "c" };
  const names = {
    n: "N",
    row: "row",
    col: "col",
    r: "r",
    board: "board",
    solutions: "solutions",
    ...swapped,
    ...listing.names,
  };
  const { usesMasks, usesFlags } = isOwn
    ? { usesMasks: false, usesFlags: false }
    : capabilitiesOf(view.strategy);
  // Our programs count from 0, and an author's as their board does.
  const shown = (index?: number | null) =>
    index == null ? undefined : index + (isOwn ? view.base : 0);

  const calls = callStack(moment);
  const valuesOfCall = ({ row, col }: Partial<(typeof calls)[0]> = {}): Value[] => [
    [names.row, shown(row)],
    usesMasks ? ["bit", col === undefined ? col : 2 ** col] : [names.col, shown(col)],
  ];
  const locals = valuesOfCall(calls.at(-1));
  if (usesFlags) {
    const flags =
      step && "col" in step && calls.length > 0 ? diagonalsOf(n, [step.row, step.col]) : null;
    locals.push(["d", flags?.difference], ["a", flags?.sum]);
  }
  if (isOwn ? listing.names.r : /board\[[rc]\] ==/.test(plainText(lines))) {
    locals.push([names.r, shown(step?.kind === "reject" ? moment.conflicts[0].a[0] : null)]);
  }

  const globals: Value[] = [[names.n, n]];
  if (isOwn || language !== "pseudocode") globals.push([names.solutions, moment.solutions]);

  const columns = arrayOf(n, queens);
  // A program that chooses first has written the square that it goes on to refuse.
  if (isOwn && choosesFirst && step?.kind === "reject") columns[step.row] = step.col;
  while (!isOwn && language === "rust" && columns.at(-1) === null) columns.pop();
  const noQueen = (!isOwn && Reflect.get(NO_QUEEN, language)) || "_";
  const board = { name: names.board, entries: columns.map((col) => `${shown(col) ?? noQueen}`) };
  return { globals, locals, board, calls: calls.map(valuesOfCall) };
}
