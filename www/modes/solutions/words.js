import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

export const en = {
  gallery: "All solutions",
  members: "Members of this symmetry class",
  fold: "Fold by symmetry",
  previous: "Previous solution",
  next: "Next solution",
  number: "Number",
  searching: "Looking for solutions…",
  none: "No solution fits this board as it stands.",
  /** @param {number} count @param {boolean} folded */
  entries: (count, folded) => (folded ? some(count, "class", "classes") : some(count, "solution")),
  /** @param {string} entries */
  soFar: (entries) => `${entries} so far`,
  /** @param {string} entries */
  first: (entries) => `First ${entries}; scroll for more`,
  /** @param {number} total @param {number} classes */
  folded: (total, classes) => `${some(total, "solution")} in ${some(classes, "class", "classes")}`,
  /** @param {number} size @param {number} fitting */
  partOfClass: (size, fitting) =>
    `Turns and mirrors make ${size} different boards of this one, and ${fitting === 1 ? "only this one fits" : `${fitting} of them fit`} this puzzle.`,
  doesNotFit: "It does not fit this puzzle.",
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
  /** @param {number} at @param {number} count */
  noSuchSolution: (at, count) =>
    `There is no number ${grouped(at)}: the list has ${some(count, "entry", "entries")}.`,
};

export const words = defineWords(en, () => import("./words.ko.js"));
