import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

export const en = {
  /** @param {number} steps @param {number} most */
  tooManySteps: (steps, most) =>
    `This figure holds at most ${most} steps, and the range has ${grouped(steps)}.`,
  needsWatch: "Only watch mode has steps and a tree to show.",
};

export const words = defineWords(en, () => import("./words.ko.js"));
