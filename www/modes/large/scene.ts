import { queen } from "../../board/shapes.ts";
import { words as boardWords } from "../../board/words.ts";
import { upTo } from "../../engine/squares.ts";
import type { Language } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";
import { dot, rect, type Shape } from "../../ui/shapes.ts";
import { words } from "./words.ts";
import type { Zoom } from "./zoom.ts";

/** More dots than this would take long to draw, and merge into plain grey. */
const MOST_DOTS = 6000;
const FOOT = 20;

/** Where the view lies on a canvas. */
export function viewBox(width: number, height: number) {
  const side = Math.floor(Math.min(width - 2, height - FOOT - 1));
  return { left: Math.floor((width - side) / 2), top: 1, side };
}

export function largeBoardScene(
  solution: Uint32Array,
  [span, firstRow, firstCol]: Zoom,
  base: number,
  lang: Language,
  width: number,
  height: number,
): Shape[] {
  const { left, top, side } = viewBox(width, height);
  const cell = side / span;
  const xOf = (col: number) => left + (col - firstCol) * cell;
  const yOf = (row: number) => top + (row - firstRow) * cell;
  const outline = rect(left, top, side, side);
  const shapes: Shape[] = [{ d: outline, fill: "light" }];

  if (cell >= 4) {
    const lines = (first: number) => upTo(Math.ceil(span) + 1).map((i) => Math.floor(first) + i);
    const dark = lines(firstRow).flatMap((row) =>
      lines(firstCol).map((col) => ((row + col) % 2 ? rect(xOf(col), yOf(row), cell, cell) : "")),
    );
    shapes.push({ d: dark.join(""), fill: "dark" });
  }

  const inView = span ** 2 / solution.length;
  const every = 2 ** Math.max(0, Math.ceil(Math.log2(inView / MOST_DOTS)));
  const dotWidth = Math.max(1.2, Math.min(7, side / Math.sqrt(inView / every) / 4), cell * 0.8);
  let dots = "";
  for (let row = Math.floor(firstRow / every) * every; row < firstRow + span; row += every) {
    const col = solution[row];
    if (col + 1 < firstCol || col > firstCol + span) continue;
    const x = xOf(col + 0.5);
    const y = yOf(row + 0.5);
    if (cell >= 9) shapes.push(queen(x, y, cell, "queen"));
    else dots += dot(x, y);
  }

  const middle = boardWords(lang).square(
    grouped(Math.floor(firstRow + span / 2) + base),
    grouped(Math.floor(firstCol + span / 2) + base),
  );
  const footnote =
    every > 1
      ? words(lang).sampled(every)
      : span < solution.length
        ? words(lang).centred(middle)
        : "";
  // The margin covers what sticks out of the view; its hole runs the other way round.
  const margin = rect(0, 0, width, height) + rect(left + side, top, -side, side);
  return [
    ...shapes,
    { d: dots, stroke: "queen", width: dotWidth },
    { d: margin, fill: "background" },
    { d: outline, stroke: "border" },
    { text: footnote, x: width / 2, y: top + side + FOOT / 2 + 1, size: 11, fill: "muted" },
  ];
}
