import { optionsOf, puzzleOf, seedOf, signalOf } from "./arguments.js";
import { MAX_FIND_SIZE } from "./limits.js";
import * as wasm from "./modules/solve.js";
import { inParts, inSlices } from "./slices.js";

/** @import { Constraints, Solution } from "./types.js" */
/** @typedef {Constraints & { seed?: number, signal?: AbortSignal }} FindOptions */

/**
 * `findOne`, into an array of the caller's choice.
 * @template {Solution | Uint32Array} T
 * @param {number} n @param {FindOptions | undefined} options @param {(n: number) => T} allocate
 */
export async function findInto(n, options, allocate) {
  wasm.module.require();
  const { seed, signal, ...constraints } = optionsOf(options);
  const puzzle = puzzleOf(n, constraints, MAX_FIND_SIZE);
  signalOf(signal);
  const finder = new wasm.Finder(...puzzle, seedOf(seed));
  try {
    await inSlices((millis) => finder.work(millis), signal);
    if (!finder.rows(0, 0)) return null;
    const solution = allocate(n);
    const copy = (/** @type {number} */ from, /** @type {number} */ to) => {
      const rows = finder.rows(from, to) ?? [];
      for (let i = 0; i < rows.length; i++) solution[from + i] = rows[i];
    };
    await inParts(n, copy, signal);
    return solution;
  } finally {
    finder.free();
  }
}

/**
 * Any one solution, the same for the same seed, or null when it is proven that there is none.
 * @param {number} n from 0 to 10,000,000; to 32 with queens or blocked squares
 * @param {FindOptions} [options]
 * @returns {Promise<Solution | null>}
 */
export const findOne = (n, options) =>
  findInto(n, options, (length) => /** @type {Solution} */ (new Array(length)));

/** Whether no two queens share a line, checked apart from the solver. @param {Uint32Array} solution @param {AbortSignal} [signal] */
export async function verify(solution, signal) {
  const verifier = new wasm.Verifier(solution.length);
  try {
    await inParts(
      solution.length,
      (from, to) => verifier.addRows(solution.subarray(from, to)),
      signal,
    );
    return verifier.isSolution();
  } finally {
    verifier.free();
  }
}
