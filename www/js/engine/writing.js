import { flatSquares } from "./arguments.js";
import * as wasm from "./modules/search.js";

/** @import { Board, Solution, Square } from "./types.js" */

/** Squares by their chess names, which leave nothing to guess. @param {number} n @param {Square[]} squares */
export const writeSquares = (n, squares) =>
  wasm.writeSquares(n, flatSquares("squares", squares, n));

/**
 * Reads what `writeSquares` writes, as the queens of a board. Any other text needs the readers.
 * @param {string} text @param {number | undefined} size
 * @returns {Board | undefined}
 */
export const readSquares = (text, size) => wasm.readSquares(text, size);

/** A solution in each notation that has room for it. @param {Solution} solution */
export const writeSolution = (solution) => wasm.writeSolution(solution);
