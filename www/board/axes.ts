import type { Language } from "../ui/language.ts";
import { words } from "./words.ts";

/**
 * Names for the search's rows and columns as the reader sees them: counted from `base`, and
 * swapped when queens go by column.
 */
export function axesOf(lang: Language, { base, by }: { base: number; by: "row" | "column" }) {
  const say = words(lang);
  const swapped = by === "column";
  const line = swapped ? say.column : say.row;
  return {
    rowWord: line.word,
    colWord: (swapped ? say.row : say.column).word,
    row: (row: number) => line.numbered(row + base),
    square: ([row, col]: readonly number[]) =>
      swapped ? say.square(col + base, row + base) : say.square(row + base, col + base),
  };
}
