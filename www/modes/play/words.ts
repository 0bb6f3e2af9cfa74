import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";

export const en = {
  keys: "Arrows choose a square, Enter places or removes, Shift with an arrow moves, B blocks, H hints.",
  title: (n: number) => `Your turn: place ${some(n, "queen")}`,
  blockTool: "Block squares",
  counts: "Show the solutions through each free square",
  undo: "Undo",
  redo: "Redo",
  clear: "Clear the board",
  hint: "Hint",
  finish: "Finish it",
  stop: "Stop",
  openBox: "Paste a board",
  watch: "Watch from here",
  edit: "Edit the board",
  solved: "Solved!",
  allSafe: "Every row has its queen, and none attacks another.",
  invite: "Pick a square to place a queen.",
  thinking: "Looking for a solution…",
  left: (total: number) =>
    `${some(total, "solution contains", "solutions contain")} this position.`,
  someLeft: "At least one solution contains this position.",
  deadEnd: "No queen is attacked, but no solution contains this position.",
  unsolvable: "This board has no solution, wherever the queens go.",
  isLocked: "The given queens and blocked squares cannot be changed in this exercise.",
  task: (n: number) =>
    `Place ${some(n, "queen")} so that no two share a row, a column or a diagonal.`,
  noAttack: "No queen is attacked so far.",
  isBlocked: "That square is blocked. Unblock it with the block tool.",
  onBlocked: (square: string) => `The queen on ${square} stands on a blocked square.`,
  hints: {
    place: (square: string) => `A queen on ${square} leads to a solution.`,
    takeBack: (square: string) =>
      `No solution is left; take back the queen on ${square}, and there is one again.`,
    takeBackFirst: (square: string) =>
      `Several queens have to go; start with the one on ${square}.`,
  },
  inClass: (number: number, classes: number, size: number) =>
    `This is in symmetry class ${number} of ${classes}, which has ${some(size, "member")}.`,
  inClassOf: (least: string, size: number) =>
    `This is in the symmetry class of ${least}, which has ${some(size, "member")}.`,
  paste: "Check any board",
};

export const words = defineWords(en, () => import("./words.ko.ts"));
