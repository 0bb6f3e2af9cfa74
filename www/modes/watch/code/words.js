import { defineWords } from "../../../ui/language.js";
import { quoted } from "../../../ui/numbers.js";

export const en = {
  language: "Language",
  listing: "Code listing",
  pseudocode: "Pseudocode",
  marks: { choices: "choices", constraint: "constraint", goal: "goal" },
  /** @param {string} clause */
  holds: (clause) => `${clause} is true`,
  problems: {
    noListing: "lines needs your code in a <pre> inside the element.",
    /** @param {number} most */
    tooLong: (most) => `lines takes a listing of at most ${most} lines.`,
    /** @param {string} entry @param {string[]} roles */
    notRole: (entry, roles) =>
      `lines takes entries like check:11 or solution:4-6, for ${roles.join(", ")}; not ${quoted(entry)}.`,
    /** @param {string} entry @param {number} last */
    pastEnd: (entry, last) => `lines has ${quoted(entry)}, but the listing ends at line ${last}.`,
    /** @param {string} entry @param {string[]} keys */
    notName: (entry, keys) =>
      `names takes entries like row:t, for ${keys.join(", ")}; not ${quoted(entry)}.`,
  },
  variables: "Variables",
  stack: "Call stack",
  fromZero: "Variables (from 0)",
  /** @param {string} row the word for it */
  skips: (row) => `Given ${row}s and blocked squares are skipped.`,
};

export const words = defineWords(en, () => import("./words.ko.js"));
