import { puzzleOf } from "./arguments.js";
import { poses } from "./modules/solve.js";

/** @import { Board, Pose, Solution } from "./types.js" */

/** The eight turns and mirrors of a solution, itself first. @param {Solution} solution @param {Board & { by: "row" | "column" }} view */
export const posesOf = (solution, view) =>
  poses(...puzzleOf(view.n, view), solution, view.by === "column");

/** The places of the poses that differ and that fit the puzzle. @param {Pose[]} poses */
export const membersOf = (poses) => [
  ...new Set(poses.filter(({ fits }) => fits).map(({ first }) => first)),
];
