import { flatSquares, puzzleOf } from "./arguments.js";
import * as wasm from "./modules/solve.js";

/** @import { Board, Square } from "./types.js" */
/** @typedef {wasm.Assessment} Assessment */
/** @typedef {wasm.Hint} Hint */

/** Starts working out what is true of a position. Free it when done. @param {Board} position */
export const analyse = (position) => new wasm.Analysis(...puzzleOf(position.n, position));

/** Starts looking for a hint. Free it when done. @param {Board} position @param {Square[]} latest one square or none */
export const lookForHint = (position, latest) =>
  new wasm.HintSearch(...puzzleOf(position.n, position), flatSquares("latest", latest, position.n));
