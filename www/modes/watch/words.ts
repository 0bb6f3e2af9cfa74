import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";

export const en = {
  labels: "Labels",
  direction: "Direction",
  reseed: "New seed",
  stats: { index: "Step", tried: "Tried", placed: "Placed", solutions: "Solutions" },
  tabs: { output: "Solutions", code: "Code", tree: "Tree" },
  tooManySteps: (steps: number, most: number) =>
    `This figure holds at most ${most} steps, and the range has ${grouped(steps)}.`,
  output: {
    strip: "Solutions as boards",
    list: "Solutions as lists",
    empty: "Solutions collect here as they are found.",
    numbered: (number: number) => `Solution ${grouped(number)}`,
    total: (count: number) => `Total: ${some(count, "solution")}`,
    /** @param ahead those that were found before a step back */
    soFar: (count: number, ahead: number) =>
      `${some(count, "solution")} so far${ahead ? `, ${grouped(ahead)} ahead` : ""}`,
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
