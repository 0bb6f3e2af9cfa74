import { words } from "./words.js";

/**
 * Names for the search's rows and columns as the reader sees them: counted from `base`, and
 * swapped when queens go by column.
 * @param {import("../ui/language.js").Language} lang
 * @param {{ base: number, by: "row" | "column" }} labels
 */
export function axesOf(lang, { base, by }) {
  const say = words(lang);
  const swapped = by === "column";
  const line = swapped ? say.column : say.row;
  return {
    rowWord: line.word,
    colWord: (swapped ? say.row : say.column).word,
    row: (/** @type {number} */ row) => line.numbered(row + base),
    square: (/** @type {readonly number[]} */ [row, col]) =>
      swapped ? say.square(col + base, row + base) : say.square(row + base, col + base),
  };
}
