import { defineWords } from "../ui/language.ts";

export const en = {
  name: (n: number) => `${n} by ${n} chessboard`,
  queen: "queen",
  blocked: "blocked",
  free: "free",
  attacked: "attacked",

  deadRow: "no room",
  attackers: "attackers",
  counts: "solutions",
  given: "given",
  flags: "line in use",
  masks: "masked",
  row: { word: "row", numbered: (row: number) => `row ${row}` },
  column: { word: "column", numbered: (col: number) => `column ${col}` },
  square: (row: number | string, col: number | string) => `row ${row}, column ${col}`,
};

export const words = defineWords(en, () => import("./words.ko.ts"));
