// What some strategies keep beside the board: each row's choices, the bit masks, or the flags.

import { upTo } from "../engine/squares.ts";
import { circle, type Label, line, type Shape } from "../ui/shapes.ts";
import { CHOICES_ROOM, type Geometry, GUTTER, MASK_PITCH } from "./geometry.ts";
import type { Picture } from "./picture.ts";
import { digitSize, label } from "./shapes.ts";

function choices({ choices }: Picture, at: Geometry): Shape[] {
  if (!choices) return [];
  const along = at.side + CHOICES_ROOM / 2 + 2;
  const fewest = Math.min(...choices.counts.map((count) => count ?? Infinity));
  return [
    label(choices.label, at.point(at.swapped ? -GUTTER / 2 + 2 : -GUTTER / 2, along - 2), 10, {
      fill: "free",
    }),
    ...choices.counts.flatMap((count, row) => {
      if (count === null) return [];
      const point = at.point(at.middle(row), along);
      const fill = count ? "free" : "conflict";
      const number = label(count, point, Math.min(digitSize(at), 14), {
        fill,
        bold: count === fewest,
      });
      const ring: Shape = {
        d: circle(...point, Math.min(11, at.cell / 2 + 1)),
        stroke: fill,
        width: 1.25,
      };
      return count === fewest ? [ring, number] : [number];
    }),
  ];
}

/** How far each mask slides along a row for each row down. The last is the free squares. */
const SLIDES = [0, 1, -1, 0];

function masks({ n, masks }: Picture, at: Geometry): Shape[] {
  return (masks?.bits ?? []).flatMap((mask, which) => {
    const down = at.side + 6 + (which + 0.5) * MASK_PITCH;
    const slide = SLIDES[which];
    const tone = which === 3 ? "free" : "conflict";
    const along = -GUTTER / 2;
    const tip = at.point(down + 4, along + 4 * slide);
    const barbs = slide
      ? [at.point(down - 1, along + 4 * slide), at.point(down + 4, along - slide)]
      : [at.point(down + 1, along - 3), at.point(down + 1, along + 3)];
    const arrow =
      line(...at.point(down - 4, along - 4 * slide), ...tip) +
      line(...barbs[0], ...tip, ...barbs[1]);
    const shapes: Shape[] = [
      which === 3
        ? { d: circle(...at.point(down, along), 3), fill: tone }
        : { d: arrow, stroke: "muted", width: 1.25 },
      { d: at.box(down - 7.5, 0, 15, at.side, 3), fill: "surface" },
    ];
    for (const col of upTo(n)) {
      const set = (mask >>> col) & 1;
      const place = col - slide * (masks?.shift ?? 0);
      if (place < -0.25 || place > n - 0.75) continue;
      if (set)
        shapes.push({
          d: at.box(down - 7.5, place * at.cell + 1, 15, at.cell - 2, 3),
          fill: tone,
          alpha: 0.16,
        });
      const style = { mono: true, ...(set && { bold: true, fill: tone }) };
      shapes.push(
        label(
          set,
          at.point(down, at.middle(place)),
          Math.min(digitSize(at), 12),
          style as Partial<Label>,
        ),
      );
    }
    return shapes;
  });
}

/** Each flag stands where its line leaves the board, and one that is set draws its line. */
function flags({ n, flags }: Picture, at: Geometry): Shape[] {
  const { cell } = at;
  const radius = Math.min(6.5, cell * 0.19);
  const out = radius + 2;
  /** For each array, a line's two ends in squares, and its flag's offset in pixels. */
  const lines: ((i: number) => number[])[] = [
    (col) => [0, col + 0.5, n, col + 0.5, 3 * radius + 3, 0],
    (i) =>
      i < n ? [0, n - 1 - i, i + 1, n, out, out] : [i - n + 1, 0, n, 2 * n - 1 - i, out, out],
    (i) => (i < n ? [0, i + 1, i + 1, 0, out, -out] : [i - n + 1, n, n, i - n + 1, out, -out]),
  ];
  return (flags ?? []).flatMap((set, which) =>
    upTo(which ? 2 * n - 1 : n).flatMap((i) => {
      const [top, left, bottom, right, down, along] = lines[which](i);
      const end = at.point(bottom * cell + down, right * cell + along);
      const isSet = set.includes(i);
      const start = isSet
        ? at.point(top * cell, left * cell)
        : at.point(bottom * cell, right * cell);
      const tone = isSet ? "conflict" : "muted";
      return [
        { d: line(...start, ...end), stroke: tone, alpha: 0.45 },
        { d: circle(...end, radius), fill: isSet ? tone : "background", stroke: tone },
        ...(radius > 4.5
          ? [label(Number(isSet), end, radius * 1.4, { fill: isSet ? "background" : tone })]
          : []),
      ] as Shape[];
    }),
  );
}

export default [choices, masks, flags];
