import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";

export const en = {
  title: (n: number) => `Place ${some(n, "queen")} with none under attack`,
  /** `#` stands for the number. */
  stats: { solutions: "# found", tried: "# tried", placed: "# placed", index: "step #" },
  tabs: { output: "Solutions", code: "Code", tree: "Tree" },
  tooManySteps: (steps: number, most: number) =>
    `This figure holds at most ${most} steps, and the range has ${grouped(steps)}.`,
  output: {
    list: "Solutions found",
    empty: "Each solution appears here as it is found.",
    none: "No solution was found.",
    numbered: (number: number) => `Solution ${grouped(number)}`,
    total: (count: number) => `Total: ${some(count, "solution")}`,
    /** @param ahead those that were found before a step back */
    soFar: (count: number, ahead: number) =>
      `${some(count, "solution")} so far${ahead ? `, ${grouped(ahead)} ahead` : ""}`,
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
