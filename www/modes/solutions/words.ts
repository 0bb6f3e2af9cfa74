import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";

export const en = {
  heading: (n: number) => ({
    title: `The solutions for ${some(n, "queen")}`,
    line: "Browse them, and see each turned and mirrored.",
  }),
  gallery: "All solutions",
  members: "Members of this symmetry class",
  fold: "Fold by symmetry",
  previous: "Previous solution",
  next: "Next solution",
  number: "Number",
  searching: "Looking for solutions…",
  none: "No solution fits this board as it stands.",
  entries: (count: number, folded: boolean) =>
    folded ? some(count, "class", "classes") : some(count, "solution"),
  soFar: (entries: string) => `${entries} so far`,
  first: (entries: string) => `First ${entries}; scroll for more`,
  folded: (total: number, classes: number) =>
    `${some(total, "solution")} in ${some(classes, "class", "classes")}`,
  partOfClass: (size: number, fitting: number) =>
    `Turns and mirrors make ${size} different boards of this one, and ${fitting === 1 ? "only this one fits" : `${fitting} of them fit`} this puzzle.`,
  doesNotFit: "It does not fit this puzzle.",
  title: (number: number, folded: boolean) => `${folded ? "Class" : "Solution"} ${grouped(number)}`,
  classOf: (size: number) =>
    size === 1
      ? "Every turn and mirror leaves this board as it is."
      : `Turns and mirrors make ${size === 8 ? "" : "only "}${size} different boards of this one; pick one to see how.`,
  symmetry: (mirrored: boolean, turns: number) => {
    const turned = `turned ${turns * 90}° clockwise`;
    if (!mirrored) return turns ? `The same solution, ${turned}.` : "The solution as it is.";
    return `The same solution, mirrored left to right${turns ? `, then ${turned}` : ""}.`;
  },
  noSuchSolution: (at: number, count: number) =>
    `There is no number ${grouped(at)}: the list has ${some(count, "entry", "entries")}.`,
};

export const words = defineWords(en, () => import("./words.ko.ts"));
