import * as wasm from "./modules/search.ts";
import type { Solution, Square } from "./types.ts";

export { readSquares, writeSquares } from "./modules/search.ts";

/** A solution as it is shown, in each notation that has room for it. */
export const writeSolution = (
  solution: Solution,
  { base, by }: { base: number; by: "row" | "column" },
) => wasm.writeSolution(solution, base, by === "column");

/** The line along which a queen on one square attacks the other, if there is one. */
export const lineBetween = (a: Square, b: Square) => wasm.lineBetween(...a, ...b);

/** The numbers that programs give a square's two diagonals. */
export function diagonalsOf(n: number, [row, col]: Square) {
  const [, difference, sum] = wasm.linesThrough(n, row, col);
  return { difference, sum };
}
