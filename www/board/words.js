import { defineWords } from "../ui/language.js";

export const en = {
  /** @param {number} n */
  name: (n) => `${n} by ${n} chessboard`,
  queen: "queen",
  blocked: "blocked",
  free: "free",
  attacked: "attacked",
  latest: "this step",
  refused: "refused",
  deadRow: "no room",
  attackers: "attackers",
  counts: "solutions",
  given: "given",
  flags: "line in use",
  masks: "masked",
  /** @param {number} base */
  from: (base) => `From ${base}`,
  by: { row: "By row", column: "By column" },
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
  copyAs: "Notation",
  row: { word: "row", numbered: (/** @type {number} */ row) => `row ${row}` },
  column: { word: "column", numbered: (/** @type {number} */ col) => `column ${col}` },
  /** @param {number | string} row @param {number | string} col */
  square: (row, col) => `row ${row}, column ${col}`,
};

export const words = defineWords(en, () => import("./words.ko.js"));
