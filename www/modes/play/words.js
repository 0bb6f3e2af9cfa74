import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";

export const en = {
  keys: "Arrows choose a square, Enter places or removes, Shift with an arrow moves, B blocks, H hints.",
  blockTool: "Block squares",
  counts: "Show the solutions through each free square",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear the board",
  hint: "Hint",
  finish: "Finish it",
  watch: "Watch from here",
  edit: "Edit the board",
  solved: "Solved!",
  invite: "Pick a square to place a queen.",
  thinking: "Looking for a solution…",
  /** @param {number} total */
  left: (total) => `${some(total, "solution contains", "solutions contain")} this position.`,
  someLeft: "At least one solution contains this position.",
  deadEnd: "No queen is attacked, but no solution contains this position.",
  unsolvable: "This board has no solution, wherever the queens go.",
  isLocked: "The given queens and blocked squares cannot be changed in this exercise.",
  /** @param {number} n */
  task: (n) => `Place ${some(n, "queen")} so that none attacks another.`,
  noAttack: "No queen is attacked so far.",
  isBlocked: "That square is blocked. Unblock it with the block tool.",
  /** @param {string} square */
  onBlocked: (square) => `The queen on ${square} stands on a blocked square.`,
  hints: {
    /** @param {string} square */
    place: (square) => `A queen on ${square} leads to a solution.`,
    /** @param {string} square */
    takeBack: (square) =>
      `No solution is left; take back the queen on ${square}, and there is one again.`,
    /** @param {string} square */
    takeBackFirst: (square) => `Several queens have to go; start with the one on ${square}.`,
  },
  /** @param {number} number @param {number} classes @param {number} size */
  inClass: (number, classes, size) =>
    `This is in symmetry class ${number} of ${classes}, which has ${some(size, "member")}.`,
  /** @param {string} least @param {number} size */
  inClassOf: (least, size) =>
    `This is in the symmetry class of ${least}, which has ${some(size, "member")}.`,
  paste: "Check any board",
};

export const words = defineWords(en, () => import("./words.ko.js"));
