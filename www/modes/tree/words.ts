import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";

export const en = {
  heading: { title: "The whole search tree", line: "See how much of it a strategy visits." },
  name: "State-space tree",
  visits: (strategy: string, visited: number, all: number, solutions: number) =>
    `${strategy} visits ${visited} of ${some(all, "node")}, skips ${all - visited}, and finds ${some(solutions, "solution")}.`,
  tooLarge: (n: number, largest: number) =>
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

export const words = defineWords(en, () => import("./words.ko.ts"));
