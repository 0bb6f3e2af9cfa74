import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

export const en = {
  labels: "Labels",
  direction: "Direction",
  reseed: "New seed",
  stats: { index: "Step", tried: "Tried", placed: "Placed", solutions: "Solutions" },
  tabs: { output: "Solutions", code: "Code", tree: "Tree" },
  /** @param {number} steps @param {number} most */
  tooManySteps: (steps, most) =>
    `This figure holds at most ${most} steps, and the range has ${grouped(steps)}.`,
  output: {
    strip: "Solutions as boards",
    list: "Solutions as lists",
    empty: "Solutions collect here as they are found.",
    /** @param {number} number */
    numbered: (number) => `Solution ${grouped(number)}`,
    /** @param {number} count */
    total: (count) => `Total: ${some(count, "solution")}`,
    /** @param {number} count @param {number} ahead those that were found before a step back */
    soFar: (count, ahead) =>
      `${some(count, "solution")} so far${ahead ? `, ${grouped(ahead)} ahead` : ""}`,
  },
};

export const words = defineWords(en, () => import("./words.ko.js"));
