import type { Report } from "../../engine/check.ts";
import type { Line } from "../../engine/types.ts";
import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";

export type Size = Report["sizes"][number];

const LINES = {
  row: "a row",
  column: "a column",
  diagonal: "a diagonal that runs down to the right",
  antidiagonal: "a diagonal that runs down to the left",
};

export const en = {
  box: "Paste a board or a whole output,\nor drop a file.",
  cut: "… (the rest is checked too)",
  settings: { notation: "Notation", readAs: "Read as", base: "Counting", by: "Direction" },
  automatic: (found: string | undefined) => (found ? `${found} (auto)` : "Auto"),
  count: "Count",
  clear: "Clear",
  cancel: "Cancel",
  report: "Check of the text",
  checking: "Checking…",
  cancelled: "The check was cancelled. Change the text or a setting to start it again.",
  failures: {
    tooLong: "The text is over the limit of 32 MB.",
    unreadable: "That file could not be read.",
  },
  failed: "The check stopped, perhaps for lack of memory. Try a shorter text.",
  readAs: (count: number, sizes: number[], notation: string, details: string[]) =>
    `Read ${some(count, "board")} of N=${sizes.map(grouped).join(", ")} as: ${[notation, ...details.map((detail) => detail.toLowerCase())].join(", ")}.`,
  readAsCount: (n: number) => `Read as the number of solutions for N=${n}.`,
  counted: (found: number, n: number, expected: number) =>
    found === expected
      ? `Correct: N=${n} has ${some(expected, "solution")}.`
      : `${grouped(found)} is wrong: N=${n} has ${some(expected, "solution")}.`,
  single: (isSolution: boolean) => `The text is ${isSolution ? "" : "not "}a solution.`,
  allCorrect: "All correct: every solution, once each.",
  sample: ({ n, found, expected }: Size) =>
    `Correct: N=${n} has ${some(expected ?? 0, "solution")}, and the ${found === 1 ? "board shown is" : `${grouped(found)} boards shown are`} valid.`,
  partial: ({ n, found, expected }: Size) =>
    `Valid, but not all of them: ${grouped(found)} of the ${expected === null ? "many" : grouped(expected)} solutions for N=${grouped(n)}.`,
  wrongTotal: (total: number, { n, found, expected }: Size) =>
    `The total of ${grouped(total)} is wrong: ${expected === null ? `the text alone has ${some(found, "solution")}` : `N=${n} has ${some(expected, "solution")}`}. Every board is valid.`,
  allOf: (count: number) => `correct, with ${some(count, "solution")}.`,
  faults: ({ invalid, repeated, missing }: Size) =>
    `${grouped(invalid)} invalid, ${grouped(repeated)} repeated${missing === null ? "" : `, ${grouped(missing)} missing`}.`,
  someSizes: (right: number, sizes: number) =>
    `${right} of ${sizes} sizes ${right === 1 ? "is" : "are"} complete and correct.`,
  notDrawn: (max: number) => `Boards above N=${max} are checked but not drawn.`,
  notCompared: (n: number) => `N=${grouped(n)} has too many solutions to say which are missing.`,
  statedTotal: (total: number, boards: number) =>
    `The text gives a total of ${grouped(total)}, and has ${some(boards, "board")}.`,
  skipped: (lines: number[], count: number) =>
    `Passed over ${count === 1 ? "line" : "lines"} ${lines.join(", ")}${count > lines.length ? ` and ${grouped(count - lines.length)} more` : ""}.`,
  board: (number: number, line: number) => `Board ${grouped(number)}, line ${grouped(line)}:`,
  attack: (a: string, b: string, line: Line) =>
    `Two queens share a ${line === "antidiagonal" ? "diagonal" : line}: (${a}) and (${b}).`,
  columnFirst: (col: number, row: number) => `column ${col}, row ${row}`,
  rank: (rank: number) => `rank ${rank}`,
  repeats: (number: number) => `The same as board ${grouped(number)}.`,
  incomplete: (queens: number, n: number) => `Only ${grouped(queens)} of ${some(n, "queen")}.`,
  missing: "Missing:",
  isMissing: "This solution is not in the output.",
  earlier: "Previous",
  later: "Next",
  page: (page: number, pages: number) => `Page ${grouped(page)} of ${grouped(pages)}`,
  because: (count: number | null, cause: string) =>
    `${count === null ? "This output" : grouped(count)} is what you get when ${cause}.`,
  severalFit: (count: number, n: number | null) =>
    `${count} known mistakes would give this, so we cannot tell which. ${n ? `Run it with N=${n} to tell them apart.` : "No small N tells them apart."}`,
  examples: {
    letThrough: "These two queens were let through.",
    lost: "This solution is lost.",
    doubled: "This solution is counted twice.",
  },
  mistakes: {
    "no-column-check": {
      cause: "only diagonals are tested",
      advice: "Test the straight line too: no two entries of the array may be equal.",
    },
    "no-diagonal-check": {
      cause: "diagonals are not tested",
      advice: "Two queens share a diagonal when their rows and columns are equally far apart.",
    },
    "one-diagonal": {
      cause: "only one direction of diagonal is tested",
      advice: "Test both row + col and row - col, or compare the distances with abs().",
    },
    "previous-row-only": {
      cause: "a queen is tested only against the one before her",
      advice: "Return true after the loop over earlier queens, not inside it.",
    },
    "first-row-only": {
      cause: "a queen is tested only against the first one",
      advice: "Return true after the loop over earlier queens, not inside it.",
    },
    "absolute-difference": {
      cause: "abs(row - col) numbers the diagonals",
      advice: "That gives two diagonals one number. Use row - col + N - 1.",
    },
    "wrapped-diagonal": {
      cause: "a negative index wraps onto another diagonal",
      advice: "There are 2N - 1 diagonals. Make the array that long, and use row - col + N - 1.",
    },
    "last-row-unchecked": {
      cause: "a board is counted before its last queen is tested",
      advice: "Test the new queen first, and only then see whether the board is full.",
    },
    "mirror-middle-doubled": {
      cause: "half is doubled together with the middle",
      advice: "At odd N, count the solutions that start in the middle only once.",
    },
    "mirror-middle-left-out": {
      cause: "half is doubled and the middle is left out",
      advice: "At odd N, add the solutions that start in the middle.",
    },
    "shared-board": {
      cause: "one board is stored many times",
      advice: "Store a copy of the board: the search goes on changing the original.",
    },
  },
  patterns: {
    allSame: "Every board is the same.",
    oneLine: (line: Line) => `Every clash is along ${LINES[line]}.`,
    oneRow: (row: string) => `Every clash involves the queen in ${row}.`,
    endsLast: "Every missing solution ends in the last column.",
    missingShare: (square: string) => `Every missing solution has a queen on ${square}.`,
    multiple: (times: number) => `That is exactly ${times} times the right count.`,
    otherSize: (n: number) => `It is the right count for N=${n}.`,
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
