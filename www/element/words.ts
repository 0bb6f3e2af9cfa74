import { defineWords } from "../ui/language.ts";
import { grouped, quoted } from "../ui/numbers.ts";

export const en = {
  name: "N-Queens",
  panes: { board: "Board", panels: "Panels" },
  size: "Board size, N",
  otherSize: "other",
  rule: "No two may share a row, a column or a diagonal.",
  invalid: (name: string, value: string, allowed: string) =>
    `${name} must be ${allowed}, ${value.trim() ? `not ${quoted(value)}` : "and is empty"}.`,
  wholeNumber: (min: number, max: number) =>
    `a whole number from ${grouped(min)} to ${grouped(max)}`,
  oneOf: (values: readonly string[]) => `one of ${values.join(", ")}`,
  anyOf: (values: readonly string[]) => `any of ${values.join(", ")}`,
  speed: "a number of steps a second above 0, or max",
  moment: "a step, start, end, or a name such as solution:1, deadend:2 or place:r2c4",
  range: "two steps in order, such as 10-30 or start-solution:1",
  oneSquare: "empty, or a square such as c3",
  givenSquares: "empty, or the squares of the given queens",
  twoSizes: (most: number) => `two sizes in order, up to ${most}, such as 0-4`,
  zoom: (least: number) => `a width from ${least}, a row and a column that fit on the board`,
  shortText: (most: number) => `at most ${most} characters long`,
  notThisBoard: (name: string, n: number) =>
    `${name} must be one board of N=${n}; given queens and blocked squares go up to N=32.`,
  offBoard: (attribute: string, square: string, n: number) =>
    `${attribute}: ${square} is off a board of ${n}.`,
  notSquares: (attribute: string) =>
    `${attribute}: each square must be [row, col], in whole numbers from 0.`,
};

export const words = defineWords(en, () => import("./words.ko.ts"));
