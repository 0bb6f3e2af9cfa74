import { defineWords, type Language } from "../ui/language.ts";

/** A strategy's words. */
export interface StrategyText {
  /** Why a queen goes there. */
  place: (square: string, row: string, fillsBoard: boolean) => string;
  /** How it goes about the whole search. It is true by row and by column. */
  method: string;
}

const all = {
  backtracking: {
    method: "Each queen takes her first safe square. If she has none, the one before her moves on.",
    place: (square) => `${square} is safe, so a queen goes there`,
  },
  exhaustive: {
    method: "Exhaustive search fills the board in every way, and checks only full boards.",

    place: (square, _row, fillsBoard) =>
      fillsBoard
        ? `a queen on ${square} fills the board, and the check finds no attack`
        : `a queen goes on ${square} unchecked, since only full boards are checked`,
  },
  bitmask: {
    method: "Three bit masks rule out the attacked squares, so only safe ones are tried.",
    place: (square) => `no mask covers ${square}, so a queen goes there`,
  },
  "fewest-choices": {
    method: "The next queen is always the one with the fewest free squares left.",
    place: (square, row) => `${row} has the fewest free squares, so a queen goes on ${square}`,
  },
  "min-conflicts": {
    method: "Min-conflicts fills the board, and then keeps moving queens that are attacked.",

    place: (square, row) =>
      `a queen starts on ${square}, as little attacked as any open square in ${row}`,
  },
  flags: {
    method: "Three arrays of flags mark the lines in use, so a square is tested without a loop.",

    place: (square) => `none of the three flags of ${square} is set, so a queen goes there`,
  },
} satisfies Record<string, StrategyText>;

export const en: Record<keyof typeof all, StrategyText> = all;

const words = defineWords(en, () => import("./strategies.ko.ts"));

export const strategyText = (lang: Language, strategy: string) =>
  words(lang)[strategy as keyof typeof en];
