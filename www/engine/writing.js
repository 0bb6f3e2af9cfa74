import { flatSquares } from "./arguments.js";
import * as wasm from "./modules/search.js";

/** @import { Solution, Square } from "./types.js" */

/** Squares by their chess names, which leave nothing to guess. @param {number} n @param {Square[]} squares */
export const writeSquares = (n, squares) =>
  wasm.writeSquares(n, flatSquares("squares", squares, n));

/**
 * Reads squares by their names, such as `b4` and `r1c2`. Any other text needs the readers.
 * @param {string} text @param {number | undefined} size
 */
export const readSquares = (text, size) => wasm.readSquares(text, size);

/**
 * A solution as it is shown, in each notation that has room for it.
 * @param {Solution} solution @param {{ base: number, by: "row" | "column" }} labels
 */
export const writeSolution = (solution, { base, by }) =>
  wasm.writeSolution(solution, base, by === "column");

/** The line along which a queen on one square attacks the other, if there is one. @param {Square} a @param {Square} b */
export const lineBetween = (a, b) => wasm.lineBetween(...a, ...b);
