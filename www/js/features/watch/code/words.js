import { defineWords } from "../../../ui/language.js";

export const en = {
  language: "Language of the code",
  listing: "Code listing",
  pseudocode: "Pseudocode",
  marks: { choices: "choices", constraint: "constraint", goal: "goal" },
  /** @param {string} clause */
  holds: (clause) => `${clause} is true`,
  variables: "Variables",
  stack: "Call stack",
  fromZero: "Variables (from 0)",
  /** @param {string} row the word for it */
  skips: (row) => `Given ${row}s and blocked squares are skipped.`,
};

export const words = defineWords(en, () => import("./words.ko.js"));
