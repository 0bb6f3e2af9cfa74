import { upTo } from "../engine/squares.ts";

const outlines: string[] = [];

/** The outline of a board's dark squares, each one unit wide. */
export function darkSquares(n: number) {
  const inRow = (y: number) => upTo(n).map((x) => ((x + y) % 2 ? `M${x} ${y}h1v1h-1z` : ""));
  outlines[n] ??= upTo(n).flatMap(inRow).join("");
  return outlines[n];
}
