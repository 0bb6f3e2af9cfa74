import { strategies } from "../../search/strategies.js";
import { compactIn } from "../../ui/numbers.js";
import { controls, problems } from "./controls.js";
import { count, large } from "./counting.js";
import { code, compare, output, solutions, tree } from "./panels.js";
import { play } from "./play.js";
import { reading } from "./reading.js";
import { board, phases, steps } from "./steps.js";

export const en = {
  compact: compactIn("en"),
  row: { word: "row", numbered: (/** @type {number} */ row) => `row ${row}` },
  column: { word: "column", numbered: (/** @type {number} */ col) => `column ${col}` },
  square: (/** @type {number | string} */ row, /** @type {number | string} */ col) =>
    `row ${row}, column ${col}`,
  board,
  phases,
  steps,
  strategies,
  controls,
  problems,
  output,
  code,
  tree,
  compare,
  solutions,
  count,
  large,
  play,
  reading,
};
