import { puzzleOf } from "./arguments.ts";
import { poses } from "./modules/solve.ts";
import type { Board, Pose, Solution } from "./types.ts";

/** The eight turns and mirrors of a solution, itself first. */
export const posesOf = (solution: Solution, view: Board & { by: "row" | "column" }) =>
  poses(...puzzleOf(view.n, view), solution, view.by === "column");

/** The places of the poses that differ and that fit the puzzle. */
export const membersOf = (poses: Pose[]) => [
  ...new Set(poses.filter(({ fits }) => fits).map(({ first }) => first)),
];
