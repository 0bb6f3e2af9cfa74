import { inParts } from "../engine/slices.js";

/**
 * Whether no two queens share a line. It shares no code with the solver, on purpose.
 * @param {Uint32Array} solution
 * @param {AbortSignal} [signal]
 */
export async function verify(solution, signal) {
  const n = solution.length;
  // One byte for each line: the columns, then the diagonals, then the antidiagonals.
  const taken = new Uint8Array(5 * n);
  let clashes = 0;
  const check = (/** @type {number} */ from, /** @type {number} */ to) => {
    for (let row = from; row < to; row++) {
      const col = solution[row];
      clashes +=
        col < n ? taken[col]++ + taken[2 * n + col - row]++ + taken[3 * n + col + row]++ : 1;
    }
  };
  await inParts(n, check, signal);
  return clashes === 0;
}
