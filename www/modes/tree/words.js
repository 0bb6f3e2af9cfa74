import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";

export const en = {
  name: "State-space tree",
  /** @param {string} strategy @param {number} visited @param {number} all @param {number} solutions */
  visits: (strategy, visited, all, solutions) =>
    `${strategy} visits ${visited} of ${some(all, "node")}, skips ${all - visited}, and finds ${some(solutions, "solution")}.`,
  /** @param {number} n @param {number} largest */
  tooLarge: (n, largest) =>
    `The tree of N=${n} is too large to draw whole: it has ${n} to the power of ${n} leaves. Pick N=${largest} or less.`,
  needsEmptyBoard: "The whole tree is drawn for an empty board only. Leave out queens and blocked.",
  noTree: "Local search never turns back, so it has no tree.",
  key: {
    pruned: "pruned",
    deadEnd: "dead end",
    ledToSolution: "to a solution",
    solution: "solution",
    ghost: "never visited",
    counts: "right: visited/all",
  },
};

export const words = defineWords(en, () => import("./words.ko.js"));
