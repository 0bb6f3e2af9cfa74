import { defineWords } from "../ui/language.js";
import { grouped, quoted } from "../ui/numbers.js";

export const en = {
  name: "N-Queens",
  panes: { board: "Board", panels: "Panels" },
  size: "Board size, N",
  smaller: "Smaller board",
  larger: "Larger board",
  /** @param {string} name @param {string} value @param {string} allowed */
  invalid: (name, value, allowed) =>
    `${name} must be ${allowed}, ${value.trim() ? `not ${quoted(value)}` : "and is empty"}.`,
  /** @param {number} min @param {number} max */
  wholeNumber: (min, max) => `a whole number from ${grouped(min)} to ${grouped(max)}`,
  /** @param {readonly string[]} values */
  oneOf: (values) => `one of ${values.join(", ")}`,
  /** @param {readonly string[]} values */
  anyOf: (values) => `any of ${values.join(", ")}`,
  speed: "a number of steps a second above 0, or max",
  moment: "a step, start, end, solution:K or deadend:K",
  range: "two steps in order, such as 10-30 or start-solution:1",
  /** @param {number} most */
  shortText: (most) => `at most ${most} characters long`,
  /** @param {string} name @param {number} n */
  notThisBoard: (name, n) =>
    `${name} must be one board of N=${n}; given queens and blocked squares go up to N=32.`,
  /** @param {string} attribute @param {string} square @param {number} n */
  offBoard: (attribute, square, n) => `${attribute}: ${square} is off a board of ${n}.`,
  /** @param {string} attribute */
  notSquares: (attribute) =>
    `${attribute}: each square must be [row, col], in whole numbers from 0.`,
};

export const words = defineWords(en, () => import("./words.ko.js"));
