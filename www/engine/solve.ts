import * as wasm from "./modules/solve.ts";
import type { Board, Constraints, Pose, Solution } from "./types.ts";

/**
 * The solutions for a board of `n` (0 to 32), lazily and in lexicographic order.
 * @param options `unique` keeps the least of each symmetry class
 */
export function solve(
  n: number,
  options?: Constraints & { unique?: boolean },
): Generator<Solution, void, undefined> {
  wasm.module.require();
  return enumerate(new wasm.Enumeration(n, options));
}

function* enumerate(solutions: wasm.Enumeration) {
  try {
    for (let next = solutions.next(); next; next = solutions.next()) yield Array.from(next);
  } finally {
    solutions.free();
  }
}

/** The eight turns and mirrors of a solution, itself first. */
export const posesOf = (solution: Solution, view: Board & { by: "row" | "column" }) =>
  wasm.poses(view, solution, view.by === "column");

/** The places of the poses that differ and that fit the puzzle. */
export const membersOf = (poses: Pose[]) => [
  ...new Set(poses.filter(({ fits }) => fits).map(({ first }) => first)),
];
