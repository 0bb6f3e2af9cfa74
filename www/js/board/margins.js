// What stands around the board: coordinates, the array, each row's choices and the bit masks.

import { upTo } from "../engine/squares.js";
import { circle, line } from "../ui/shapes.js";
import { ARRAY, CHOICES_ROOM, GUTTER, MASK_PITCH } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Label, Shape } from "../ui/shapes.js" */

/** @param {string | number} text @param {[number, number]} point @param {number} size @param {Partial<Label>} [style] @returns {Label} */
const label = (text, [x, y], size, style) => ({
  text: `${text}`,
  x,
  y,
  size,
  fill: "muted",
  ...style,
});

/** @param {Geometry} at */
const digitSize = ({ cell }) => Math.max(7, Math.min(cell * 0.62, 16));

/** @param {Picture} picture @param {Geometry} at */
function coordinates({ n, base, row }, at) {
  const every = Math.ceil((n + base > 10 ? 18 : 10) / at.cell);
  const size = at.cell < 24 ? 10 : 12;
  return upTo(n)
    .filter((i) => i % every === 0)
    .flatMap((i) => [
      label(i + base, at.point(-GUTTER / 2, at.middle(i)), size),
      label(
        i + base,
        at.point(at.middle(i), -GUTTER / 2),
        size,
        i === row ? { fill: "accent", bold: true } : {},
      ),
    ]);
}

/** @param {Picture} picture @param {Geometry} at @returns {Shape[]} */
function array({ array, base, row, choices }, at) {
  if (!array) return [];
  const { cell, side } = at;
  const start = side + ARRAY.gap + (choices ? CHOICES_ROOM : 0);
  const middle = start + ARRAY.width / 2;
  const outline = at.box(0, start, side, ARRAY.width, 4);
  const rules = upTo(array.length - 1).map((i) =>
    line(...at.point((i + 1) * cell, start), ...at.point((i + 1) * cell, start + ARRAY.width)),
  );
  const title = at.swapped
    ? at.point(side / 2, start + ARRAY.width + 9)
    : at.point(-GUTTER / 2, middle);
  return [
    { d: outline, fill: "surface" },
    { d: outline + rules.join(""), stroke: "border" },
    {
      d: row == null ? "" : at.box(row * cell, start, cell, ARRAY.width, 3),
      stroke: "accent",
      width: 1.5,
    },
    label("board[]", title, 11, { mono: true }),
    ...array.flatMap((col, i) => {
      const style = { mono: true, bold: true, fill: /** @type {const} */ ("text") };
      // Side by side, two-digit values on small squares fit only if they take turns.
      const stagger = at.swapped && cell < 18 ? (i % 2 ? 7 : -7) : 0;
      return col === null
        ? []
        : label(col + base, at.point(at.middle(i), middle + stagger), digitSize(at), style);
    }),
  ];
}

/** @param {Picture} picture @param {Geometry} at @returns {Shape[]} */
function choices({ choices }, at) {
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
      /** @type {Shape} */
      const ring = {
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

/** @param {Picture} picture @param {Geometry} at @returns {Shape[]} */
function masks({ n, masks }, at) {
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
    /** @type {Shape[]} */
    const shapes = [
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
          /** @type {Partial<Label>} */ (style),
        ),
      );
    }
    return shapes;
  });
}

/** @param {Picture} picture @param {Geometry} at @returns {Shape[]} */
export const margins = (picture, at) =>
  [coordinates, array, choices, masks].flatMap((part) => part(picture, at));
