import { some } from "../../ui/grammar.js";
import { grouped } from "../../ui/numbers.js";

export const output = {
  strip: "Solutions as boards",
  list: "Solutions as lists",
  empty: "Solutions collect here as they are found.",
  /** @param {number} number */
  numbered: (number) => `Solution ${grouped(number)}`,
  /** @param {number} count */
  total: (count) => `Total: ${some(count, "solution")}`,
  /** @param {number} count */
  soFar: (count) => `${some(count, "solution")} so far`,
};

export const code = {
  language: "Language of the code",
  listing: "Code listing",
  pseudocode: "Pseudocode",
  marks: { choices: "choices", constraint: "constraint", goal: "goal" },
  /** @param {string} clause */
  holds: (clause) => `${clause} is true`,
  variables: "Variables",
  stack: "Call stack",
  fromZero: "Variables (from 0)",
  skips: "Given rows and blocked squares are skipped.",
};

export const tree = {
  name: "Search tree",
  skip: "Skip this branch",
  none: "Local search never turns back, so it has no tree. It keeps one board and repairs it.",
  empty: "There is no square to try, so the tree is only its root.",
  outcomes: {
    untried: "not tried yet",
    pruned: "pruned",
    open: "current path",
    deadEnd: "dead end",
    ledToSolution: "led to a solution",
    solution: "solution",
  },
  /** @param {number} tried @param {number} solutions */
  folded: (tried, solutions) =>
    `${grouped(tried)} tried and ${some(solutions, "solution")} under it`,
  foldedKey: "squares tried below",
  /** @param {number} levels */
  above: (levels) => `${some(levels, "level")} above`,
};

export const compare = {
  versus: "Strategy to compare with",
  chart: "Squares tried in the whole search (log scale)",
  formula: "Hollow points: from the formula N + N² + … + Nᴺ. Min-conflicts stops at one solution.",
  byFormula: "by formula",
  /** @param {number} tried @param {number} solutions */
  tally: (tried, solutions) => `${grouped(tried)} tried · ${grouped(solutions)} found`,
  phase: "Compare",
  level: "Both searches take one step at each tick of the same clock.",
  /** @param {string} name @param {number} steps */
  finishedFirst: (name, steps) =>
    `${name} ended after ${some(steps, "step")}, and the other is still going.`,
  /**
   * @param {string} less @param {number} few @param {string} more @param {number} many
   * @param {boolean} comparable whether a ratio means something: both did the same job
   */
  result: (less, few, more, many, comparable) =>
    `${less} tried ${some(few, "square")}; ${more} tried ${grouped(many)}${comparable ? `, or ${grouped(many / few)} times as many` : ""}.`,
};

export const solutions = {
  gallery: "All solutions",
  members: "Members of this symmetry class",
  fold: "Fold by symmetry",
  previous: "Previous solution",
  next: "Next solution",
  number: "Number",
  searching: "Looking for solutions…",
  none: "No solution fits this board as it stands.",
  /** @param {number} total @param {boolean} complete */
  count: (total, complete) => `${some(total, "solution")}${complete ? "" : " so far"}`,
  /** @param {number} total @param {number} classes @param {boolean} complete */
  folded: (total, classes, complete) =>
    `${some(total, "solution")} in ${some(classes, "class", "classes")}${complete ? "" : " so far"}`,
  /** @param {number} number @param {boolean} folded */
  title: (number, folded) => `${folded ? "Class" : "Solution"} ${grouped(number)}`,
  /** @param {number} size */
  classOf: (size) =>
    size === 1
      ? "Every turn and mirror leaves this board as it is."
      : `Turns and mirrors make ${size === 8 ? "" : "only "}${size} different boards of this one; pick one to see how.`,
  /** @param {boolean} mirrored @param {number} turns */
  symmetry: (mirrored, turns) => {
    const turned = `turned ${turns * 90}° clockwise`;
    if (!mirrored) return turns ? `The same solution, ${turned}.` : "The solution as it is.";
    return `The same solution, mirrored left to right${turns ? `, then ${turned}` : ""}.`;
  },
};
