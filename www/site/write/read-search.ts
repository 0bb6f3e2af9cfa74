// Reads a search off a program's calls. The calls of one recursive function are the tree, and the
// choice is a number that differs between sibling calls. Of the numbers that stay on the board, the
// one that breaks the rules least is taken.

import { nextTask } from "../../engine/slices.ts";
import { includes } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import type { Call } from "./outcome.ts";
import { addChoice, type Choice, newRoot, pathTo, stillOpen, untriedUnder } from "./tree.ts";

/** Where a call's choice is found. */
export interface Source {
  /** Of a variable. */
  name: string;
  /** Whether that is the callee's argument, or else the caller's variable. */
  isPassed: boolean;
  /** In an array: this many past the row, or -1 for its last. */
  slot: number | null;
  /** The number of the first column, or one bit for each. */
  coding: 0 | 1 | "bit";
}

export interface Reading {
  func: number;
  source: Source;
  /**
   * Which outermost call is the search; or, where a loop outside the function fills the first row,
   * the source of those calls' choices.
   */
  start: number | Source;
}

/** Readings are compared on this many calls. */
const SAMPLE = 1500;
const MOST_STARTS = 10;

/** @param text of variables */
export function valueIn(text: string, name: string) {
  const start = `\n${text}`.indexOf(`\n${name} = `);
  return start < 0 ? "" : text.slice(start + name.length + 3).split("\n", 1)[0];
}

/** @param text of variables */
export const namesIn = (text: string) =>
  text ? text.split("\n").map((line) => line.split(" ", 1)[0]) : [];

function columnOf(call: Call, { name, isPassed, slot, coding }: Source, row: number) {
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

/** Plain numbers come first, and so win a tie. */
function sourcesIn(call: Call, isOutermost: boolean): Source[] {
  const sources = [false, true].flatMap((isPassed) => {
    const text = call[isPassed ? 4 : 3];
    return namesIn(text).flatMap((name) => {
      const value = valueIn(text, name);
      // Any recursion passes different numbers to siblings, so those alone show no search.
      const isNumber = /^\d+$/.test(value) && (isOutermost || !isPassed);
      const slots = isNumber ? [null] : /^[[(][^[(]/.test(value) ? [0, 1, -1] : [];
      return slots.flatMap((slot) =>
        ([0, 1, "bit"] as const).map((coding) => ({ name, isPassed, slot, coding })),
      );
    });
  });
  return sources.sort((a, b) => Number(a.slot !== null) - Number(b.slot !== null));
}

/** The choices in the order they were made, after the root. Null if the reading does not fit. */
export function treeOf(
  calls: Call[],
  n: number,
  { func, source, start }: Reading,
  most: number = Infinity,
) {
  const root = newRoot();
  const choices = [root];
  const byCall = new Map<number, Choice>();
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
 * @param needsProof whether it counts only if its last path is the printed board
 */
function costOf(choices: Choice[] | null, n: number, printed: Square[], needsProof: boolean) {
  if (!choices) return Infinity;
  const queens = choices.slice(1);
  const last = pathTo(choices[choices.length - 1]);
  const isLastPath = (byRow: boolean) =>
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

/** @param printed the first board of the output */
export async function findReading(
  calls: Call[],
  n: number,
  printed: Square[],
  signal: AbortSignal,
): Promise<Reading | null> {
  let best = { cost: Infinity, reading: null as Reading | null };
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
