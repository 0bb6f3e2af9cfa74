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
  /** @param {number} at @param {number} count */
  noSuchSolution: (at, count) =>
    `There is no number ${grouped(at)}: the list has ${some(count, "entry", "entries")}.`,
};

export const words = defineWords(en, () => import("./words.ko.js"));
