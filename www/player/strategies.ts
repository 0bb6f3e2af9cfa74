import { defineWords, type Language } from "../ui/language.ts";

/** A strategy's words. */
export interface StrategyText {
  name: string;
  /** Why a queen goes there. */
  place: (square: string, row: string, fillsBoard: boolean) => string;
  /** What a chart of its effort must add. */
  chartNote?: string;
}

const all = {
  backtracking: {
    name: "Backtracking",
    place: (square) => `${square} is safe, so a queen goes there`,
  },
  exhaustive: {
    name: "Exhaustive search",
    chartNote: "Hollow points: from the formula N + N² + … + Nᴺ.",
    place: (square, _row, fillsBoard) =>
      fillsBoard
        ? `a queen on ${square} fills the board, and the check finds no attack`
        : `a queen goes on ${square} unchecked, since only full boards are checked`,
  },
  bitmask: {
    name: "Bitmask",
    place: (square) => `no mask covers ${square}, so a queen goes there`,
  },
  "fewest-choices": {
    name: "Fewest choices",
    place: (square, row) => `${row} has the fewest free squares, so a queen goes on ${square}`,
  },
  "min-conflicts": {
    name: "Min-conflicts",
    chartNote: "Min-conflicts stops at one solution.",
    place: (square, row) =>
      `a queen starts on ${square}, as little attacked as any open square in ${row}`,
  },
  flags: {
    name: "Flags",
    chartNote: "Flags tries the same squares as backtracking.",
    place: (square) => `none of the three flags of ${square} is set, so a queen goes there`,
  },
} satisfies Record<string, StrategyText>;

export const en: Record<keyof typeof all, StrategyText> = all;

const words = defineWords(en, () => import("./strategies.ko.ts"));

export const strategyText = (lang: Language, strategy: string) =>
  words(lang)[strategy as keyof typeof en];
