import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

export const en = {
  versus: "Versus",
  chart: "Squares tried on an empty board (log scale)",
  byFormula: "by formula",
  /** @param {number} tried @param {number} solutions */
  tally: (tried, solutions) => `${grouped(tried)} tried · ${grouped(solutions)} found`,
  phase: "Compare",
  level: "Both searches take one step at each tick of the same clock.",
  /** @param {string} name @param {number} steps */
  finishedFirst: (name, steps) =>
    `${name} ended after ${some(steps, "step")}, and the other is still going.`,
  /**
   * @param {string} less @param {number} few @param {string} more @param {number} many
   * @param {boolean} comparable whether a ratio means something: both did the same job
   */
  result: (less, few, more, many, comparable) =>
    `${less} tried ${some(few, "square")}; ${more} tried ${grouped(many)}${comparable ? `, or ${grouped(many / few)} times as many` : ""}.`,
};

export const words = defineWords(en, () => import("./words.ko.js"));
