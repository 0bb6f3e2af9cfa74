// The room for the solutions is kept from the start, before the code that draws them is fetched.

import { upTo } from "../../engine/squares.ts";
import type { Size } from "../../ui/size.ts";

/** In pixels: a small board with its margin, and a character and a line of the list under it. */
const TILE = { board: 88, character: 6.7, line: 14 };
/** A longer list is wrapped. */
const MOST_CHARACTERS = 22;

/** A solution as a program would print it. */
export const printed = (solution: number[], base: number) =>
  ["[", ...solution.map((col) => col + base), "]"].join(" ");

export function tileOf(n: number, base: number): Size {
  const { length } = printed(upTo(n), base);
  const lines = Math.ceil(length / MOST_CHARACTERS);
  // A line breaks between numbers, so it may fall two characters short.
  const characters = lines > 1 ? length / lines + 2 : length;
  return {
    width: Math.ceil(Math.max(TILE.board, characters * TILE.character + 10)),
    height: TILE.board + lines * TILE.line,
  };
}
