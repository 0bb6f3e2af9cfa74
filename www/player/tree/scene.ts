import type { Language } from "../../ui/language.ts";
import { triangle } from "../../ui/more-shapes.ts";
import { compact } from "../../ui/rounding.ts";
import { circle, line, type Shape } from "../../ui/shapes.ts";
import { glyph, toneOf } from "../tree-glyph.ts";
import type { Layout, Spot } from "./layout.ts";
import { words } from "./words.ts";

function edge({ node, x, y, from }: Spot, { isWindow, radius }: Layout): Shape {
  // In the window, edges run square so that they pass under the counts of the level above.
  const bend = y - radius - 7;
  const d = isWindow
    ? line(from.x, from.y, from.x, bend, x, bend, x, y)
    : line(from.x, from.y, x, y);
  if (node.onPath) return { d, stroke: toneOf(node), width: 2.5 };
  if (isWindow) return { d, stroke: "border", width: 1.5 };
  if (node.outcome === "untried") return { d, stroke: "border", alpha: 0.5 };
  return { d, stroke: node.outcome === "pruned" ? "border" : toneOf(node) };
}

/** Finished subtrees, folded into the squares tried in them. */
function folds(spots: Spot[], radius: number, lang: Language) {
  let taken = { x: -Infinity, y: 0 };
  return spots.flatMap(({ node, x, y }) => {
    if (node.onPath || node.tried === 0) return [];
    const fill = toneOf(node);
    const shapes: Shape[] = [{ d: triangle(x, y + radius + 5, Math.min(4, radius)), fill }];
    const count = compact(node.tried, lang);
    const half = count.length * 3.2;
    if (y !== taken.y || x - half > taken.x) {
      const middle = Math.max(x, half);
      shapes.push({ text: count, x: middle, y: y + radius + 17, size: 10, fill });
      taken = { x: middle + half, y };
    }
    return shapes;
  });
}

/** @param index the current step */
export function treeScene(layout: Layout, index: number, base: number, lang: Language): Shape[] {
  const { spots, root, hidden, isWindow, radius } = layout;
  const pathLast = [...spots].sort((a, b) => Number(a.node.onPath) - Number(b.node.onPath));
  const current = spots.find(({ node }) => node.index === index);
  const shapes: (Shape | false | undefined)[] = [
    ...pathLast.map((spot) => edge(spot, layout)),
    { d: circle(root.x, root.y, 4), fill: "accent" },
    hidden > 0 && {
      text: words(lang).above(hidden),
      x: root.x + 12,
      y: root.y,
      size: 11,
      fill: "muted",
      align: "start",
    },
    ...(isWindow ? folds(spots, radius, lang) : []),
    ...pathLast.flatMap(({ node, x, y }) => glyph(node, x, y, radius, `${node.square[1] + base}`)),
    current && {
      d: circle(current.x, current.y, radius + 2.5),
      stroke: current.node.onPath ? "accent" : "conflict",
      width: 1.5,
    },
  ];
  return shapes.filter((shape) => !!shape);
}
