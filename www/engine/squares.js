// Conversions between the forms that squares come in.

/** @import { Square } from "./types.js" */

/** @param {number} count @returns {number[]} 0, 1, …, count - 1 */
export const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** @param {number[]} solution @returns {Square[]} */
export const squaresOf = (solution) => solution.map((col, row) => [row, col]);

/** @param {Square[]} squares @param {Square} square */
export const includes = (squares, [row, col]) => squares.some(([r, c]) => r === row && c === col);

/** `board[]`, with null for an empty row. @param {number} n @param {Square[]} queens */
export function arrayOf(n, queens) {
  /** @type {(number | null)[]} */
  const array = Array(n).fill(null);
  for (const [row, col] of queens) array[row] = col;
  return array;
}

/** A test for many squares, which `includes` would be slow at. @param {readonly (readonly number[])[]} squares */
export function setOf(squares) {
  const keys = new Set(squares.map(String));
  return { has: (/** @type {readonly number[]} */ square) => keys.has(String(square)) };
}
