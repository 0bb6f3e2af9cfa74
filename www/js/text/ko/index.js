import { strategies } from "../../search/strategies.ko.js";
import { compactIn } from "../../ui/numbers.js";
import { controls, problems } from "./controls.js";
import { count, large } from "./counting.js";
import { code, compare, output, solutions, tree } from "./panels.js";
import { play } from "./play.js";
import { reading } from "./reading.js";
import { board, phases, steps } from "./steps.js";

/** @type {typeof import("../en/index.js").en} */
export const ko = {
  compact: compactIn("ko"),
  row: { word: "행", numbered: (row) => `${row}행` },
  column: { word: "열", numbered: (col) => `${col}열` },
  square: (row, col) => `${row}행 ${col}열`,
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
