import { defineWords } from "../../../ui/language.ts";
import { quoted } from "../../../ui/numbers.ts";

export const en = {
  language: "Language",
  listing: "Code listing",
  test: "The test",
  testAndStack: "Test and call stack",
  pseudocode: "Pseudocode",
  marks: { choices: "choices", constraint: "constraint", goal: "goal" },
  holds: (clause: string) => `${clause} is true`,
  problems: {
    noListing:
      "lines needs your code in a <pre> inside the element, or in a code block next to it.",
    tooLong: (most: number) => `lines takes a listing of at most ${most} lines.`,
    notRole: (entry: string, roles: string[]) =>
      `lines takes entries like check:11 or solution:4-6, for ${roles.join(", ")}; not ${quoted(entry)}.`,
    pastEnd: (entry: string, last: number) =>
      `lines has ${quoted(entry)}, but the listing ends at line ${last}.`,
    notName: (entry: string, keys: string[]) =>
      `names takes entries like row:t, for ${keys.join(", ")}; not ${quoted(entry)}.`,
  },
  variables: "Variables",
  inSearch: "search",
  inTest: "test",
  stack: "Call stack",
  fromZero: "Variables (from 0)",
  /** @param row the word for it */
  skips: (row: string) => `Given ${row}s and blocked squares are skipped.`,
};

export const words = defineWords(en, () => import("./words.ko.ts"));
