import { upTo } from "../engine/squares.js";

/** @type {string[]} */
const outlines = [];

/** The outline of a board's dark squares, each one unit wide. @param {number} n */
export function darkSquares(n) {
  const inRow = (/** @type {number} */ y) =>
    upTo(n).map((x) => ((x + y) % 2 ? `M${x} ${y}h1v1h-1z` : ""));
  outlines[n] ??= upTo(n).flatMap(inRow).join("");
  return outlines[n];
}
