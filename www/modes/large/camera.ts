// Moves of the part of a huge board that is in view. Each gives a new zoom.

import { CLOSEST, type Zoom } from "./zoom.ts";

/** To a 64th of a square, which is under a pixel and adds up exactly. */
const rounded = (squares: number) => Math.round(squares * 64) / 64;

/** The view of `span` squares that has a point of the board `down` and `across` it, or the nearest that fits. */
function placed(n: number, span: number, [row, col]: number[], [down, across]: number[]) {
  const start = (line: number) => Math.max(0, Math.min(rounded(line), n - span));
  return [span, start(row - down * span), start(col - across * span)] as Zoom;
}

/** The centre of the queen nearest to a point. */
function nearestQueen(solution: Uint32Array, [row, col]: number[]) {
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

/** @param across both in views */
export const panned = (
  solution: Uint32Array,
  [span, row, col]: Zoom,
  down: number,
  across: number,
) => placed(solution.length, span, [row, col], [-down, -across]);

/**
 * Zooms about a point of the view. A huge board is nearly all empty squares, so zooming in closes
 * on the queen nearest to that point.
 */
export function zoomed(
  solution: Uint32Array,
  [span, row, col]: Zoom,
  factor: number,
  [down, across] = [0.5, 0.5],
) {
  const point = [row + down * span, col + across * span];
  const newSpan = Math.max(CLOSEST, Math.min(rounded(span / factor), solution.length));
  const anchor = factor > 1 ? nearestQueen(solution, point) : point;
  return placed(solution.length, newSpan, anchor, [down, across]);
}

/**
 * Centres on the next queen that moves the view.
 * @param after a row; that of the queen nearest the centre if left out
 */
export function atNextQueen(solution: Uint32Array, zoom: Zoom, after?: number) {
  const n = solution.length;
  const [span, top, left] = zoom;
  const start = after ?? Math.floor(nearestQueen(solution, [top + span / 2, left + span / 2])[0]);
  for (let row = (start + 1) % n; ; row = (row + 1) % n) {
    const next = placed(n, span, [row + 0.5, solution[row] + 0.5], [0.5, 0.5]);
    if (`${next}` !== `${zoom}` || row === start) return { row, zoom: next };
  }
}
