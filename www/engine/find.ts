import * as wasm from "./modules/solve.ts";
import { inParts } from "./pieces.ts";
import { inSlices } from "./slices.ts";
import type { Constraints, Solution } from "./types.ts";

export type FindOptions = Constraints & { seed?: number; signal?: AbortSignal };

/** `findOne`, into an array of the caller's choice. */
export async function findInto<T extends Solution | Uint32Array>(
  n: number,
  options: FindOptions | undefined,
  allocate: (n: number) => T,
) {
  wasm.module.require();
  const finder = new wasm.Finder(n, options);
  const signal = options?.signal;
  try {
    await inSlices((millis) => finder.work(millis), signal);
    if (!finder.rows(0, 0)) return null;
    const solution = allocate(n);
    const copy = (from: number, to: number) => {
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
 * @param n from 0 to 10,000,000; to 32 with queens or blocked squares
 */
export const findOne = (n: number, options?: FindOptions): Promise<Solution | null> =>
  findInto(n, options, (length) => new Array(length) as Solution);

/** Whether no two queens share a line, checked apart from the solver. */
export async function verify(solution: Uint32Array, signal?: AbortSignal) {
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
