import * as wasm from "./modules/search.ts";
import type { Square } from "./types.ts";

export { readSquares, writeSquares } from "./modules/search.ts";

/** The line along which a queen on one square attacks the other, if there is one. */
export const lineBetween = (a: Square, b: Square) => wasm.lineBetween(...a, ...b);

/** The numbers that programs give a square's two diagonals. */
export function diagonalsOf(n: number, [row, col]: Square) {
  const [, difference, sum] = wasm.linesThrough(n, row, col);
  return { difference, sum };
}
