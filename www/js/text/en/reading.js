import { capital, some } from "../../ui/grammar.js";
import { grouped } from "../../ui/numbers.js";

/** @import { ParseError } from "../../engine/types.js" */

/** @param {ParseError["cause"]} cause */
function causeOf(cause) {
  switch (cause.kind) {
    case "tooLong":
      return "the text is over the limit of 32 MB";
    case "noBoard":
      return "no board found";
    case "ambiguousBase":
      return "the numbers could be 0-based or 1-based; choose the base";
    case "ambiguousSize":
      return "the first number could be the size or a queen; put the queens on one line";
    case "unclosed":
      return "a bracket is never closed, so the text may be cut off";
    case "offBoard":
      return `${cause.value} is off a board of ${cause.n}`;
    case "ragged": {
      const { row, length, n } = cause;
      return `row ${row} is ${length < n ? "short" : "long"}, with ${length} squares where the others have ${n}`;
    }
    case "length":
      return `${cause.length} numbers where the first board has ${cause.n}`;
    case "rowCount":
      return `a board ${cause.n} squares wide has ${cause.rows} ${cause.rows === 1 ? "row" : "rows"}`;
  }
}

/** Also the message of the error that `parse` throws. @param {ParseError} error */
export const unreadable = ({ line, cause }) => (line ? `line ${line}: ` : "") + causeOf(cause);

export const reading = {
  /** @param {ParseError} error */
  unreadable: (error) => `${capital(unreadable(error))}.`,
  notations: {
    list: "List",
    digits: "Digits",
    pairs: "Pairs",
    grid: "Grid",
    matrix: "0/1 matrix",
    leetcode: "LeetCode",
    chess: "Chess squares",
    fen: "FEN",
  },
  copyAs: "Notation to copy in",
  title: "Check any board",
  box: "Paste a board or a whole output,\nor drop a file.",
  cut: "… (the rest is checked too)",
  base: "What the numbers count from",
  anyBase: "Detect base",
  by: "What a list runs over",
  clear: "Clear",
  report: "Check of the text",
  checking: "Checking…",
  /** @param {number} count @param {number} n @param {string} notation @param {string[]} details */
  readAs: (count, n, notation, details) =>
    `Read ${some(count, "board")} of N=${grouped(n)} as: ${[notation, ...details.map((detail) => detail.toLowerCase())].join(", ")}.`,
  /** @param {boolean} isSolution */
  single: (isSolution) => `The text is ${isSolution ? "" : "not "}a solution.`,
  /** @param {number} invalid @param {number} repeated @param {number | null} missing */
  verdict: (invalid, repeated, missing) =>
    invalid + repeated === 0 && missing === 0
      ? "All correct: every solution, once each."
      : `${grouped(invalid)} invalid, ${grouped(repeated)} repeated${missing === null ? "" : `, ${grouped(missing)} missing`}.`,
  /** @param {number} max */
  notDrawn: (max) => `Boards above N=${max} are checked but not drawn.`,
  /** @param {number} max */
  notCompared: (max) => `Missing solutions are looked for up to N=${max}.`,
  /** @param {number} number @param {number} line */
  board: (number, line) => `Board ${grouped(number)}, line ${grouped(line)}:`,
  /** @param {number} number */
  repeats: (number) => `The same as board ${grouped(number)}.`,
  /** @param {number} queens @param {number} n */
  incomplete: (queens, n) => `Only ${grouped(queens)} of ${some(n, "queen")}.`,
  /** @param {string} solution */
  missing: (solution) => `Missing: ${solution}`,
  /** @param {number} count */
  more: (count) => `… and ${grouped(count)} more`,
};
