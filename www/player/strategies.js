import { defineWords } from "../ui/language.js";

/**
 * A strategy's words.
 * @typedef {object} StrategyText
 * @property {string} name
 * @property {(square: string, row: string, fillsBoard: boolean) => string} place why a queen goes there
 * @property {string} [chartNote] what a chart of its effort must add
 */

/** @satisfies {Record<string, StrategyText>} */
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
};

/** @type {Record<keyof typeof all, StrategyText>} */
export const en = all;

const words = defineWords(en, () => import("./strategies.ko.js"));

/** @param {import("../ui/language.js").Language} lang @param {string} strategy */
export const strategyText = (lang, strategy) =>
  words(lang)[/** @type {keyof typeof en} */ (strategy)];
