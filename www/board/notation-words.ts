// The names of the ways to write and to number a board.

import { defineWords } from "../ui/language.ts";

export const en = {
  from: (base: number) => `From ${base}`,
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
};

export const words = defineWords(en, () => import("./notation-words.ko.ts"));
