// The boards that a report has to show, each with its words, in the numbering of the text.

import { words as parseWords } from "../../board/parse-words.js";
import { words as boardWords } from "../../board/words.js";
import { MAX_SIZE } from "../../engine/limits.js";
import { arrayOf, squaresOf } from "../../engine/squares.js";
import { writeSquares } from "../../engine/writing.js";
import { words } from "./words.js";

/** @import { Finding, Mistake, Report } from "../../engine/check.js" */
/** @import { Board, Conflict, Square } from "../../engine/types.js" */

/**
 * @typedef {object} Exhibit
 * @property {"mistake" | "invalid" | "repeated" | "missing"} kind
 * @property {string} title
 * @property {string} text
 * @property {string} sentence for under the board
 * @property {Board | null} board null if it cannot be drawn
 * @property {Conflict} [conflict]
 * @property {Square} [square] the one to look at
 */

/** How a report's text names things. @param {Report} report @param {{ lang: import("../../ui/language.js").Language, view: { base: number } }} context */
export function namesOf({ notation, base: ownBase, byColumn }, { lang, view }) {
  const say = boardWords(lang);
  const base = ownBase ?? view.base;
  return {
    base,
    row: (/** @type {number} */ row, /** @type {number} */ n) =>
      notation === "chess" ? words(lang).rank(n - row) : say.row.numbered(row + base),
    /** @param {Square} square @param {number} n */
    square([row, col], n) {
      if (notation === "chess" && n <= MAX_SIZE) return writeSquares(n, [[row, col]]);
      return byColumn
        ? words(lang).columnFirst(col + base, row + base)
        : say.square(row + base, col + base);
    },
    /** @param {number[]} solution */
    solution(solution) {
      const queens = squaresOf(solution);
      if (notation === "chess") return writeSquares(solution.length, queens);
      const array = byColumn ? arrayOf(solution.length, queens.map(transposed)) : solution;
      return `[ ${array.map((line) => Number(line) + base).join(" ")} ]`;
    },
  };
}

/** @param {Square} square @returns {Square} */
export const transposed = ([row, col]) => [col, row];

/** @param {Report} report @param {Parameters<typeof namesOf>[1]} context @returns {Exhibit[]} */
export function exhibitsOf(report, context) {
  const { lang } = context;
  const say = words(lang);
  const names = namesOf(report, context);
  /** @param {Conflict} conflict @param {number} n */
  const attack = ({ a, b, line }, n) => say.attack(names.square(a, n), names.square(b, n), line);

  /** @param {Mistake} mistake @returns {Exhibit} */
  const ofMistake = ({ name, n, example }) => {
    const count = report.notation ? null : report.sizes[0].found;
    const { cause, advice } = say.mistakes[/** @type {keyof typeof say.mistakes} */ (name)];
    const title = say.because(count, cause);
    const conflict = example?.kind === "letThrough" ? example.conflict : undefined;
    return {
      kind: "mistake",
      title,
      text: advice,
      sentence: example ? `${title} ${say.examples[example.kind]}` : title,
      board: example ? { n, queens: example.queens, blocked: [] } : report.first,
      conflict,
      square: (example?.kind === "lost" && example.square) || undefined,
    };
  };

  /** @param {Finding} finding */
  const faultOf = ({ board, fault }) => {
    if (fault.kind === "repeat") return say.repeats(fault.original);
    if (fault.kind === "incomplete") return say.incomplete(fault.queens, fault.n);
    if (fault.kind === "attack") return attack(fault.conflict, board?.n ?? Infinity);
    return parseWords(lang).refused({ line: 0, cause: fault.cause });
  };

  /** @param {Finding} finding @returns {Exhibit} */
  const ofFinding = (finding) => {
    const { number, line, board, fault } = finding;
    const [title, text] = [say.board(number, line), faultOf(finding)];
    const conflict = fault.kind === "attack" ? fault.conflict : undefined;
    const kind = fault.kind === "repeat" ? "repeated" : "invalid";
    return { kind, title, text, sentence: `${title} ${text}`, board, conflict };
  };

  /** @param {number[]} solution @returns {Exhibit} */
  const ofMissing = (solution) => ({
    kind: "missing",
    title: say.missing,
    text: names.solution(solution),
    sentence: say.isMissing,
    board: { n: solution.length, queens: squaresOf(solution), blocked: [] },
  });

  return [
    ...report.mistakes.map(ofMistake),
    ...[...report.invalid, ...report.repeated].map(ofFinding),
    ...report.missing.map(ofMissing),
  ];
}
