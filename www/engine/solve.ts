import { oneOf, optionsOf, puzzleOf } from "./arguments.ts";
import * as wasm from "./modules/solve.ts";
import type { Constraints, Solution } from "./types.ts";

/**
 * The solutions for a board of `n` (0 to 32), lazily and in lexicographic order.
 * @param options `unique` keeps the least of each symmetry class
 */
export function solve(
  n: number,
  options?: Constraints & { unique?: boolean },
): Generator<Solution, void, undefined> {
  wasm.module.require();
  const { unique = false, ...constraints } = optionsOf(options);
  return enumerate(puzzleOf(n, constraints), oneOf("unique", unique, [true, false]));
}

function* enumerate(puzzle: ReturnType<typeof puzzleOf>, unique: boolean) {
  const solutions = new wasm.Enumeration(...puzzle, unique);
  try {
    for (let next = solutions.next(); next; next = solutions.next()) yield Array.from(next);
  } finally {
    solutions.free();
  }
}
