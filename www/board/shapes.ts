// The shapes that every picture of a board is made of: its squares, a queen and a label.

import { upTo } from "../engine/squares.ts";
import type { Tone } from "../ui/palette.ts";
import type { Label } from "../ui/shapes.ts";
import { circle, rect, type Shape } from "../ui/shapes.ts";
import type { Geometry } from "./geometry.ts";

const outlines: string[] = [];

/** The outline of a board's dark squares, each one unit wide. */
export function darkSquares(n: number) {
  const inRow = (y: number) => upTo(n).map((x) => ((x + y) % 2 ? `M${x} ${y}h1v1h-1z` : ""));
  outlines[n] ??= upTo(n).flatMap(inRow).join("");
  return outlines[n];
}

/** The queen, on a square of 100 centred on the origin. */
const QUEEN =
  "M-23 15L-31-17-16 0-16-25-5-3 0-28 5-3 16-25 16 0 31-17 23 15z" +
  [
    [-31, -19],
    [-16, -26],
    [0, -29],
    [16, -26],
    [31, -19],
  ]
    .map(([x, y]) => circle(x, y, 4.6))
    .join("") +
  rect(-23, 18, 46, 5, 2.5) +
  rect(-28, 26, 56, 8, 3.5);

export function queen(x: number, y: number, cell: number, fill: Tone, presence = 1): Shape {
  const lift = 1 - presence;
  // Small queens fill more of their square, to stay legible.
  const scale = (cell / 100) * (cell < 24 ? 1.25 : 1) * (1 + 0.2 * lift);
  return { d: QUEEN, fill, alpha: presence, at: [x, y - lift * cell * 0.45, scale] };
}

export const label = (
  text: string | number,
  [x, y]: [number, number],
  size: number,
  style?: Partial<Label>,
): Label => ({
  text: `${text}`,
  x,
  y,
  size,
  fill: "muted",
  ...style,
});

export const digitSize = ({ cell }: Geometry) => Math.max(7, Math.min(cell * 0.62, 16));
