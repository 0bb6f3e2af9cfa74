// Conversions between the forms that squares come in.

import type { Square } from "./types.ts";

/** @returns 0, 1, …, count - 1 */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

export const squaresOf = (solution: number[]): Square[] => solution.map((col, row) => [row, col]);

export const includes = (squares: Square[], [row, col]: Square) =>
  squares.some(([r, c]) => r === row && c === col);

/** `board[]`, with null for an empty row. */
export function arrayOf(n: number, queens: Square[]) {
  const array: (number | null)[] = Array(n).fill(null);
  for (const [row, col] of queens) array[row] = col;
  return array;
}

/** A test for many squares, which `includes` would be slow at. */
export function setOf(squares: readonly (readonly number[])[]) {
  const keys = new Set(squares.map(String));
  return { has: (square: readonly number[]) => keys.has(String(square)) };
}
