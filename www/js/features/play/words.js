import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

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
  /** @param {string} a @param {string} b @param {import("../../engine/types.js").Line} line */
  attack: (a, b, line) =>
    `Two queens share a ${line === "antidiagonal" ? "diagonal" : line}: (${a}) and (${b}).`,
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
  paste: {
    title: "Check any board",
    box: "Paste a board or a whole output,\nor drop a file.",
    cut: "… (the rest is checked too)",
    base: "Counting",
    anyBase: "Detect base",
    by: "Direction",
    clear: "Clear",
    report: "Check of the text",
    checking: "Checking…",
    /** @param {number} count @param {number} n @param {string} notation @param {string[]} details */
    readAs: (count, n, notation, details) =>
      `Read ${some(count, "board")} of N=${grouped(n)} as: ${[notation, ...details.map((detail) => detail.toLowerCase())].join(", ")}.`,
    /** @param {boolean} isSolution */
    single: (isSolution) => `The text is ${isSolution ? "" : "not "}a solution.`,
    /** @param {number} invalid @param {number} repeated @param {number | null} missing */
    verdict: (invalid, repeated, missing) =>
      invalid + repeated === 0 && missing === 0
        ? "All correct: every solution, once each."
        : `${grouped(invalid)} invalid, ${grouped(repeated)} repeated${missing === null ? "" : `, ${grouped(missing)} missing`}.`,
    /** @param {number} max */
    notDrawn: (max) => `Boards above N=${max} are checked but not drawn.`,
    /** @param {number} max */
    notCompared: (max) => `Missing solutions are looked for up to N=${max}.`,
    /** @param {number} number @param {number} line */
    board: (number, line) => `Board ${grouped(number)}, line ${grouped(line)}:`,
    /** @param {number} number */
    repeats: (number) => `The same as board ${grouped(number)}.`,
    /** @param {number} queens @param {number} n */
    incomplete: (queens, n) => `Only ${grouped(queens)} of ${some(n, "queen")}.`,
    /** @param {string} solution */
    missing: (solution) => `Missing: ${solution}`,
    /** @param {number} count */
    more: (count) => `… and ${grouped(count)} more`,
  },
};

export const words = defineWords(en, () => import("./words.ko.js"));
