// What a program's variables hold once its lit line has run.

import { capabilitiesOf } from "../../../engine/search.ts";
import type { Moment } from "../../../engine/types.ts";
import { diagonalsOf } from "../../../engine/writing.ts";
import { boardArray } from "../../../player/picture.ts";
import type { Host } from "../index.ts";
import { callStack, plainText } from "./listing.ts";
import type { Program } from "./program.ts";

/** A variable's name, and its value where it has one now. */
export type Value = [name: string, value: number | undefined];

/** What each of our listings keeps for a row with no queen. Rust's vector ends before it. */
const NO_QUEEN = { c: "-1", cpp: "-1", java: "-1", python: "None", javascript: "null" };

type View = Pick<Host["view"], "strategy" | "base" | "by">;
type Listing = Pick<
  Program,
  "lines" | "names" | "isOwn" | "language" | "choosesFirst" | "hasSearch"
>;

/** Our own listings' variables. An author's are in `names`. */
function ourNames({ strategy, by }: View, { lines, language }: Listing) {
  const { usesMasks, usesFlags } = capabilitiesOf(strategy);
  const [row, col] = by === "column" ? ["col", "row"] : ["row", "col"];
  return {
    n: "N",
    row,
    board: "board",
    ...(usesMasks ? { bit: "bit" } : { col }),
    ...(usesFlags && { difference: "d", sum: "a" }),
    ...(language !== "pseudocode" && { solutions: "solutions" }),
    ...(/board\[[rc]\] ==/.test(plainText(lines)) && { r: row[0] }),
  };
}

export function valuesAt(moment: Moment, view: View, listing: Listing) {
  const { n, step, solutions } = moment;
  const { isOwn, language, choosesFirst } = listing;
  const names: Record<string, string> = isOwn ? listing.names : ourNames(view, listing);
  const named = (values: Record<string, number | undefined>) =>
    Object.entries(values).flatMap(([key, value]): Value[] =>
      names[key] ? [[names[key], value]] : [],
    );
  // Our programs count from 0, and an author's as their board does.
  const shown = (index?: number | null) =>
    index == null ? undefined : index + (isOwn ? view.base : 0);

  // A listing of the test alone has values only while a square is being tested.
  const isTesting = step?.kind === "place" || step?.kind === "reject";
  const calls = isOwn && !listing.hasSearch && !isTesting ? [] : callStack(moment);
  const valuesOf = ({ row, col }: Partial<(typeof calls)[0]> = {}) =>
    named({ row: shown(row), col: shown(col), bit: col === undefined ? col : 2 ** col });
  const isOnSquare = step && "col" in step && calls.length > 0;
  const flags = isOnSquare ? diagonalsOf(n, [step.row, step.col]) : undefined;

  const columns = boardArray(moment, isOwn && choosesFirst);
  while (!isOwn && language === "rust" && columns.at(-1) === null) columns.pop();
  const noQueen = (!isOwn && Reflect.get(NO_QUEEN, language)) || "_";
  return {
    globals: named({ n, solutions }),
    ofSearch: [
      ...valuesOf(calls.at(-1)),
      ...named({ difference: flags?.difference, sum: flags?.sum }),
    ],
    ofTest: named({ r: shown(step?.kind === "reject" ? moment.conflicts[0].a[0] : null) }),
    board: { name: names.board, entries: columns.map((col) => `${shown(col) ?? noQueen}`) },
    calls: calls.map(valuesOf),
  };
}
