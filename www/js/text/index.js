import { en } from "./en/index.js";
import { ko } from "./ko/index.js";

/** Every language has the shape of the English, so a missing translation fails the type check. */
/** @typedef {typeof en} Text */
/** A message that is worded when it is shown, so that it follows the language. @typedef {(text: Text) => string} Message */

export const LANGUAGES = { en, ko };

/**
 * Names for the search's rows and columns as the reader sees them: counted from `base`, and
 * swapped when queens go by column.
 * @param {Text} text
 * @param {{ base: number, by: "row" | "column" }} look
 */
export function axesOf(text, { base, by }) {
  const swapped = by === "column";
  const [line, across] = swapped ? [text.column, text.row] : [text.row, text.column];
  return {
    rowWord: line.word,
    colWord: across.word,
    row: (/** @type {number} */ row) => line.numbered(row + base),
    square: (/** @type {{ row: number, col: number }} */ { row, col }) =>
      swapped ? text.square(col + base, row + base) : text.square(row + base, col + base),
  };
}
