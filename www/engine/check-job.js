// One check in the wasm module, on whichever thread runs it.

import { Checker } from "../../build/read/bindings.js";

/**
 * @typedef {object} CheckSettings
 * @property {number} [n] the size that the program was run for
 * @property {import("./types.js").Notation | "count"} [notation]
 * @property {0 | 1} [base]
 * @property {"row" | "column"} [by]
 * @property {number} [likelySize] the size on screen, which settles only what the text leaves open
 * @property {boolean} [isOutput] false for a position to play on, in which stars are blocked squares
 * @property {number} [page] which hundred of each kind of finding to list, from 0
 */

/** Reads the text, in one piece. @param {string} text @param {CheckSettings} settings */
export const openChecker = (
  text,
  { n, notation, base, by, likelySize, isOutput = true, page = 0 },
) => new Checker(text, notation ?? "", base, by && by === "column", n, likelySize, isOutput, page);
