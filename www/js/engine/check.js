import { MAX_TEXT_BYTES, TOO_LONG } from "./limits.js";
import * as wasm from "./modules/read.js";
import { inSlices } from "./slices.js";

/** @typedef {wasm.Report} Report */
/** @typedef {wasm.Finding} Finding */

/**
 * Checks every board of a text, in slices.
 * @param {string} text
 * @param {import("./notation.js").ParseOptions & { usualSize?: number, signal?: AbortSignal }} options
 *   a few named squares are put on a board of `usualSize`
 * @returns {Promise<wasm.Checked>}
 */
export async function check(text, { base, by, usualSize = 0, signal }) {
  if (text.length > MAX_TEXT_BYTES) return TOO_LONG;
  const checker = new wasm.Checker(text, base, by === "column", usualSize);
  try {
    return await inSlices((millis) => checker.work(millis), signal);
  } finally {
    checker.free();
  }
}
