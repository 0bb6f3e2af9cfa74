// A listing is a real program with three kinds of mark in it:
//   $N                the size of the board
//   @word             at the end of a line: the idea it carries, or the kind of step that lights it
//   {{line|clause}}   the clause of the check that fails on a conflict along that line

import type { Conflict, Moment } from "../../../engine/types.ts";
import { diagonalsOf } from "../../../engine/writing.ts";

/** `refuses` has the lines of attack along which this piece of a test refuses a square. */
export type Piece = { text: string; refuses?: string[] };
export type Line = { pieces: Piece[]; tags: string[] };

/** What each word or arrow becomes when queens go by column. */
const SWAPPED: Record<string, string> = {
  row: "col",
  col: "row",
  rows: "columns",
  cols: "rows",
  column: "row",
  r: "c",
  "↓": "→",
  "↙": "↗",
  // The particle for "to" differs after the two words, so it is swapped with them.
  행으로: "열로",
  열로: "행으로",
  행: "열",
  열: "행",
};
const SWAPPABLE = new RegExp(
  Object.keys(SWAPPED)
    .map((word) => (/\w/.test(word) ? `\\b${word}\\b` : word))
    .join("|"),
  "g",
);

/** The same program, placing its queens by column. */
const transposed = (code: string) => code.replace(SWAPPABLE, (word) => SWAPPED[word]);

export function parseListing(source: string, n: number, by: "row" | "column"): Line[] {
  const shown = by === "column" ? transposed : String;
  return source
    .trimEnd()
    .replaceAll("$N", `${n}`)
    .split(/\r?\n/)
    .map((line) => {
      const [code, ...tags] = line.split(" @");
      const pieces = code.split(/\{\{(.*?)\}\}/).map((part, i) => {
        const [clause, text] = part.split("|");
        return i % 2 ? { text: shown(text), refuses: [clause] } : { text: shown(part) };
      });
      return { pieces, tags };
    });
}

/** The program as it is copied and run. */
export const plainText = (lines: Line[]) =>
  lines.map(({ pieces }) => `${pieces.map(({ text }) => text).join("")}\n`).join("");

/** Our longest statement has four lines, so an unclosed bracket is not followed any further. */
const MOST_LINES_A_STATEMENT = 4;

/** The places of a line and of those that continue it. */
export function statementAt(lines: Line[], first: number) {
  const places = [first];
  for (let next = first + 1; lines[next] && places.length < MOST_LINES_A_STATEMENT; next++) {
    const text = plainText(lines.slice(first, next));
    const isInBrackets = text.split("(").length > text.split(")").length;
    if (!isInBrackets && !/(\|\||&&)\s*$/.test(text)) break;
    places.push(next);
  }
  return places;
}

/** The places of the function that tests a square, where that is not part of the search itself. */
export function testIn(lines: Line[]) {
  const clause = lines.findIndex(({ pieces }) => pieces.some((piece) => piece.refuses));
  if (clause < 0) return [];
  const isBlank = (place: number) => !lines[place] || !plainText([lines[place]]).trim();
  const places = [clause];
  while (!isBlank(places[0] - 1)) places.unshift(places[0] - 1);
  for (let next = clause + 1; !isBlank(next); next++) places.push(next);
  return places.some((place) => lines[place].tags.includes("check")) ? [] : places;
}

/** The tags of the lines that a moment lights. */
export function litTags({ step, done, random }: Moment) {
  if (done && step?.kind !== "solution") return ["end", "surrender"];
  if (!step) return ["start"];
  return [
    {
      place: "choose",
      reject: "check",
      remove: "undo",
      solution: "record",
      move: random ? "random" : "move",
    }[step.kind],
  ];
}

/** A clause with the numbers of a conflict in place of its variables. */
export function fillIn(clause: string, { a, b }: Conflict, by: "row" | "column", n: number) {
  const attacker = { row: a[0], col: a[1] };
  const target = { row: b[0], col: b[1] };
  const [line, across] = by === "column" ? ["col", "row"] : ["row", "col"];
  const values: Record<string, number> = {
    [`board[${line[0]}]`]: attacker.col,
    "board[a]": attacker.col,
    "board[b]": target.col,
    [line[0]]: attacker.row,
    a: attacker.row,
    b: target.row,
    [line]: target.row,
    [across]: target.col,
  };
  if (/^\w+\[\w+\]$/.test(clause)) {
    // A flag's index comes from the program's own `row` and `col`, which swap by column.
    const { difference, sum } = diagonalsOf(n, [target.row, target.col]);
    Object.assign(values, { d: difference, a: sum });
  }
  return clause.replace(/board\[\w\]|\w+/g, (name) => `${values[name] ?? name}`);
}

/** The recursive calls in progress on the lit line, outermost first. */
export function callStack({
  n,
  step,
  done,
  path,
  row,
}: Moment): { row: number | null; col?: number }[] {
  if (done && step?.kind !== "solution") return [];
  const calls = path.map(([row, col]) => ({ row, col }));
  if (step?.kind === "place") return calls;
  return [
    ...calls,
    !step || step.kind === "solution" ? { row: row ?? n } : { row: step.row, col: step.col },
  ];
}
