import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

/** @import { Line } from "../../engine/types.js" */
/** @typedef {import("../../engine/check.js").Report["sizes"][number]} Size */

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
  /** @param {string | undefined} found */
  automatic: (found) => (found ? `${found} (auto)` : "Auto"),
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
  /** @param {number} count @param {number[]} sizes @param {string} notation @param {string[]} details */
  readAs: (count, sizes, notation, details) =>
    `Read ${some(count, "board")} of N=${sizes.map(grouped).join(", ")} as: ${[notation, ...details.map((detail) => detail.toLowerCase())].join(", ")}.`,
  /** @param {number} n */
  readAsCount: (n) => `Read as the number of solutions for N=${n}.`,
  /** @param {number} found @param {number} n @param {number} expected */
  counted: (found, n, expected) =>
    found === expected
      ? `Correct: N=${n} has ${some(expected, "solution")}.`
      : `${grouped(found)} is wrong: N=${n} has ${some(expected, "solution")}.`,
  /** @param {boolean} isSolution */
  single: (isSolution) => `The text is ${isSolution ? "" : "not "}a solution.`,
  allCorrect: "All correct: every solution, once each.",
  /** @param {Size} size */
  sample: ({ n, found, expected }) =>
    `Correct: N=${n} has ${some(expected ?? 0, "solution")}, and the ${found === 1 ? "board shown is" : `${grouped(found)} boards shown are`} valid.`,
  /** @param {Size} size */
  partial: ({ n, found, expected }) =>
    `Valid, but not all of them: ${grouped(found)} of the ${expected === null ? "many" : grouped(expected)} solutions for N=${grouped(n)}.`,
  /** @param {number} total @param {Size} size */
  wrongTotal: (total, { n, found, expected }) =>
    `The total of ${grouped(total)} is wrong: ${expected === null ? `the text alone has ${some(found, "solution")}` : `N=${n} has ${some(expected, "solution")}`}. Every board is valid.`,
  /** @param {number} count */
  allOf: (count) => `correct, with ${some(count, "solution")}.`,
  /** @param {Size} size */
  faults: ({ invalid, repeated, missing }) =>
    `${grouped(invalid)} invalid, ${grouped(repeated)} repeated${missing === null ? "" : `, ${grouped(missing)} missing`}.`,
  /** @param {number} right @param {number} sizes */
  someSizes: (right, sizes) =>
    `${right} of ${sizes} sizes ${right === 1 ? "is" : "are"} complete and correct.`,
  /** @param {number} max */
  notDrawn: (max) => `Boards above N=${max} are checked but not drawn.`,
  /** @param {number} n */
  notCompared: (n) => `N=${grouped(n)} has too many solutions to say which are missing.`,
  /** @param {number} total @param {number} boards */
  statedTotal: (total, boards) =>
    `The text gives a total of ${grouped(total)}, and has ${some(boards, "board")}.`,
  /** @param {number[]} lines @param {number} count */
  skipped: (lines, count) =>
    `Passed over ${count === 1 ? "line" : "lines"} ${lines.join(", ")}${count > lines.length ? ` and ${grouped(count - lines.length)} more` : ""}.`,
  /** @param {number} number @param {number} line */
  board: (number, line) => `Board ${grouped(number)}, line ${grouped(line)}:`,
  /** @param {string} a @param {string} b @param {Line} line */
  attack: (a, b, line) =>
    `Two queens share a ${line === "antidiagonal" ? "diagonal" : line}: (${a}) and (${b}).`,
  /** @param {number} col @param {number} row */
  columnFirst: (col, row) => `column ${col}, row ${row}`,
  /** @param {number} rank */
  rank: (rank) => `rank ${rank}`,
  /** @param {number} number */
  repeats: (number) => `The same as board ${grouped(number)}.`,
  /** @param {number} queens @param {number} n */
  incomplete: (queens, n) => `Only ${grouped(queens)} of ${some(n, "queen")}.`,
  missing: "Missing:",
  isMissing: "This solution is not in the output.",
  earlier: "Previous",
  later: "Next",
  /** @param {number} page @param {number} pages */
  page: (page, pages) => `Page ${grouped(page)} of ${grouped(pages)}`,
  /** @param {number | null} count @param {string} cause */
  because: (count, cause) =>
    `${count === null ? "This output" : grouped(count)} is what you get when ${cause}.`,
  /** @param {number} count @param {number | null} n */
  severalFit: (count, n) =>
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
    /** @param {Line} line */
    oneLine: (line) => `Every clash is along ${LINES[line]}.`,
    /** @param {string} row */
    oneRow: (row) => `Every clash involves the queen in ${row}.`,
    endsLast: "Every missing solution ends in the last column.",
    /** @param {string} square */
    missingShare: (square) => `Every missing solution has a queen on ${square}.`,
    /** @param {number} times */
    multiple: (times) => `That is exactly ${times} times the right count.`,
    /** @param {number} n */
    otherSize: (n) => `It is the right count for N=${n}.`,
  },
};

export const words = defineWords(en, () => import("./words.ko.js"));
