import { flatSquares, puzzleOf } from "./arguments.ts";
import * as wasm from "./modules/solve.ts";
import type { Board, Square } from "./types.ts";

export type Assessment = wasm.Assessment;
export type Hint = wasm.Hint;

/** Starts working out what is true of a position. Free it when done. */
export const analyse = (position: Board) => new wasm.Analysis(...puzzleOf(position.n, position));

/**
 * Starts looking for a hint. Free it when done.
 * @param latest one square or none
 */
export const lookForHint = (position: Board, latest: Square[]) =>
  new wasm.HintSearch(...puzzleOf(position.n, position), flatSquares("latest", latest, position.n));
