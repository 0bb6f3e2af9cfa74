import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";

export const en = {
  name: "Search tree",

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
  folded: (tried: number, solutions: number) =>
    `${grouped(tried)} tried and ${some(solutions, "solution")} under it`,

  above: (levels: number) => `${some(levels, "level")} above`,
};

export const words = defineWords(en, () => import("./words.ko.ts"));
