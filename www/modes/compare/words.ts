import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";

export const en = {
  chartNote:
    "Hollow points: from the formula N + N² + … + Nᴺ. Min-conflicts stops at one solution. Flags tries the same squares as backtracking.",
  heading: { title: "Two strategies, one puzzle", line: "See which of them tries fewer squares." },
  versus: "Versus",
  chart: "Squares tried on an empty board (log scale)",
  byFormula: "by formula",
  tally: (tried: number, solutions: number) =>
    `${grouped(tried)} tried · ${grouped(solutions)} found`,
  phase: "Compare",
  level: "Both searches take one step at each tick of the same clock.",
  finishedFirst: (name: string, steps: number) =>
    `${name} ended after ${some(steps, "step")}, and the other is still going.`,
  /** @param comparable whether a ratio means something: both did the same job */
  result: (less: string, few: number, more: string, many: number, comparable: boolean) =>
    `${less} tried ${some(few, "square")}; ${more} tried ${grouped(many)}${comparable ? `, or ${grouped(many / few)} times as many` : ""}.`,
};

export const words = defineWords(en, () => import("./words.ko.ts"));
