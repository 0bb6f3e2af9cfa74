// Moves of the part of a huge board that is in view. Each gives a new zoom.

import { CLOSEST } from "./index.js";

/** @import { Zoom } from "./index.js" */

/** To a 64th of a square, which is under a pixel and adds up exactly. @param {number} squares */
const rounded = (squares) => Math.round(squares * 64) / 64;

/** The view of `span` squares that has a point of the board `down` and `across` it, or the nearest that fits. */
function placed(
  /** @type {number} */ n,
  /** @type {number} */ span,
  /** @type {number[]} */ [row, col],
  /** @type {number[]} */ [down, across],
) {
  const start = (/** @type {number} */ line) => Math.max(0, Math.min(rounded(line), n - span));
  return /** @type {Zoom} */ ([span, start(row - down * span), start(col - across * span)]);
}

/** The centre of the queen nearest to a point. @param {Uint32Array} solution @param {number[]} point */
function nearestQueen(solution, [row, col]) {
  let nearest = [row, col];
  let distance = Infinity;
  for (let apart = 0; apart - 1 < distance; apart++) {
    for (const candidate of [Math.floor(row) - apart, Math.floor(row) + apart]) {
      const centre = [candidate + 0.5, solution[candidate] + 0.5];
      // Past the edge of the board this is NaN, which is never nearer.
      const away = Math.hypot(centre[0] - row, centre[1] - col);
      if (away < distance) {
        nearest = centre;
        distance = away;
      }
    }
  }
  return nearest;
}

/** @param {Uint32Array} solution @param {Zoom} zoom @param {number} down @param {number} across both in views */
export const panned = (solution, [span, row, col], down, across) =>
  placed(solution.length, span, [row, col], [-down, -across]);

/**
 * Zooms about a point of the view. A huge board is nearly all empty squares, so zooming in closes
 * on the queen nearest to that point.
 * @param {Uint32Array} solution @param {Zoom} zoom @param {number} factor
 */
export function zoomed(solution, [span, row, col], factor, [down, across] = [0.5, 0.5]) {
  const point = [row + down * span, col + across * span];
  const newSpan = Math.max(CLOSEST, Math.min(rounded(span / factor), solution.length));
  const anchor = factor > 1 ? nearestQueen(solution, point) : point;
  return placed(solution.length, newSpan, anchor, [down, across]);
}

/** Centres on the queen of the next row. @param {Uint32Array} solution @param {Zoom} zoom */
export function atNextQueen(solution, [span, row, col]) {
  const [middle] = nearestQueen(solution, [row + span / 2, col + span / 2]);
  const next = Math.floor(middle + 1) % solution.length;
  return placed(solution.length, span, [next + 0.5, solution[next] + 0.5], [0.5, 0.5]);
}
