import { oneOf, optionsOf, puzzleOf } from "./arguments.js";
import * as wasm from "./modules/solve.js";

/** @import { Constraints, Solution } from "./types.js" */

/**
 * The solutions for a board of `n` (0 to 32), lazily and in lexicographic order.
 * @param {number} n
 * @param {Constraints & { unique?: boolean }} [options] `unique` keeps the least of each symmetry class
 * @returns {Generator<Solution, void, undefined>}
 */
export function solve(n, options) {
  wasm.module.require();
  const { unique = false, ...constraints } = optionsOf(options);
  return enumerate(puzzleOf(n, constraints), oneOf("unique", unique, [true, false]));
}

/** @param {ReturnType<typeof puzzleOf>} puzzle @param {boolean} unique */
function* enumerate(puzzle, unique) {
  const solutions = new wasm.Enumeration(...puzzle, unique);
  try {
    for (let next = solutions.next(); next; next = solutions.next()) yield Array.from(next);
  } finally {
    solutions.free();
  }
}
