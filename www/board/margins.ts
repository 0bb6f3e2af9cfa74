// What stands around the board: its coordinates and the array.

import { Part } from "../engine/parts.ts";
import { upTo } from "../engine/squares.ts";
import type { Shape } from "../ui/shapes.ts";
import { ARRAY, CHOICES_ROOM, type Geometry, GUTTER } from "./geometry.ts";
import type { Picture } from "./picture.ts";
import { digitSize, label } from "./shapes.ts";

/** What only some strategies keep beside the board. */
export const workings: Part<{ default: ((picture: Picture, at: Geometry) => Shape[])[] }> =
  new Part(() => import("./workings.ts"));

function coordinates({ n, base, row }: Picture, at: Geometry) {
  const every = Math.ceil((n + base > 10 ? 18 : 10) / at.cell);
  const size = at.cell < 24 ? 10 : 12;
  return upTo(n)
    .filter((i) => i % every === 0)
    .flatMap((i) => [
      label(i + base, at.point(-GUTTER / 2, at.middle(i)), size),
      label(
        i + base,
        at.point(at.middle(i), -GUTTER / 2 - at.inset),
        size,
        i === row ? { fill: "accent", bold: true } : {},
      ),
    ]);
}

function array({ array, arrayName = "board", base, row, choices }: Picture, at: Geometry): Shape[] {
  if (!array) return [];
  const { cell, side } = at;
  const start = side + ARRAY.gap + (choices ? CHOICES_ROOM : 0) + at.inset;
  const middle = start + ARRAY.width / 2;
  const gap = Math.min(cell * 0.04, 2);
  const entry = (i: number) =>
    at.box(i * cell + gap, start, cell - 2 * gap, ARRAY.width, Math.min(cell / 5, 6));
  const title = at.swapped
    ? at.point(side / 2, start + ARRAY.width + 9)
    : at.point(-GUTTER / 2, middle);
  return [
    { d: upTo(array.length).map(entry).join(""), fill: "surface" },
    { d: row == null ? "" : entry(row), stroke: "accent", width: 1.5 },
    label(`${arrayName}[]`, title, Math.min(11, 80 / (arrayName.length + 2)), { mono: true }),
    ...array.flatMap((col, i) => {
      const style = { mono: true, bold: true, fill: "text" as const };
      // Side by side, two-digit values on small squares fit only if they take turns.
      const stagger = at.swapped && cell < 18 ? (i % 2 ? 7 : -7) : 0;
      return col === null
        ? []
        : label(col + base, at.point(at.middle(i), middle + stagger), digitSize(at), style);
    }),
  ];
}

export const margins = (picture: Picture, at: Geometry): Shape[] =>
  [coordinates, array, ...(workings.value?.default ?? [])].flatMap((part) => part(picture, at));
