import { upTo } from "../../engine/squares.ts";
import type { TreeNode } from "../../engine/types.ts";
import { glyph, toneOf } from "../../player/tree-glyph.ts";
import type { Language } from "../../ui/language.ts";
import type { Scene } from "../../ui/shapes.ts";
import { circle, line, type Shape } from "../../ui/shapes.ts";
import { words } from "./words.ts";

const TOP = 8;
const KEY = { room: 44, size: 11 };
/** The room on the right for each level's count. */
const COUNTS = 50;
const IN_KEY = ["pruned", "deadEnd", "ledToSolution", "solution"] as const;

function key(lang: Language, width: number, top: number): Shape[] {
  const say = words(lang).key;
  const pitch = Math.min(130, width / 3);
  const left = (width - 3 * pitch) / 2 + 8;
  return [...IN_KEY, "ghost" as const, "counts" as const].flatMap((outcome, i) => {
    const [x, y] = [left + (i % 3) * pitch, top + Math.floor(i / 3) * 16];
    const ghost: Shape[] = [
      { d: line(x - 4, y + 5, x, y - 5, x + 4, y + 5), stroke: "muted", alpha: 0.35 },
    ];
    const isNode = outcome !== "ghost" && outcome !== "counts";
    const sign = isNode
      ? glyph({ outcome, onPath: false }, x, y, outcome === "pruned" ? 7 : 5)
      : ghost;
    const label: Shape = {
      text: say[outcome],
      x: x + 10,
      y,
      size: KEY.size,
      fill: "muted",
      align: "start",
    };
    return outcome === "counts" ? [{ ...label, x: x - 5 }] : [...sign, label];
  });
}

/** Every way to put one queen in each row, with the part that a search visits drawn over it. */
export const wholeTreeScene =
  (nodes: TreeNode[], { n, base }: { n: number; base: number }, lang: Language): Scene =>
  (width, height) => {
    const inner = width - COUNTS - 8;
    const pitch = (height - TOP - KEY.room - 8) / Math.max(n, 1);
    /** A level has n to the power of `level` slots, and the root is level 0. */
    const point = (level: number, slot: number): [number, number] => [
      8 + (inner * (slot + 0.5)) / n ** level,
      TOP + level * pitch,
    ];
    const edge = (level: number, slot: number) =>
      line(...point(level - 1, Math.floor(slot / n)), ...point(level, slot));

    const slots: number[] = [];
    for (const { parent, square } of nodes)
      slots.push((parent === null ? 0 : slots[parent]) * n + square[1]);
    const levels = upTo(n).map((depth) => depth + 1);
    const ghosts = levels.flatMap((level) => upTo(n ** level).map((slot) => edge(level, slot)));
    const leadsToSolution = ({ solutions, outcome }: TreeNode) =>
      solutions > 0 || outcome === "solution";
    const drawn = [...nodes.entries()].sort(
      ([, a], [, b]) => Number(leadsToSolution(a)) - Number(leadsToSolution(b)),
    );
    return (
      [
        { d: ghosts.join(""), stroke: "muted", alpha: 0.2, width: 0.75 },
        ...drawn.map(([place, node]) => ({
          d: edge(node.depth + 1, slots[place]),
          stroke: toneOf(node),
          width: leadsToSolution(node) ? 2 : 1,
        })),
        { d: circle(...point(0, 0), 4), fill: "accent" },
        ...drawn.flatMap(([place, node]) => {
          const room = inner / n ** (node.depth + 1);
          const least = node.outcome === "pruned" || leadsToSolution(node) ? 4.5 : 3;
          const radius = Math.max(least, Math.min(10, room * 0.45));
          return glyph(
            node,
            ...point(node.depth + 1, slots[place]),
            radius,
            `${node.square[1] + base}`,
          );
        }),
        ...levels.map((level) => ({
          text: `${nodes.filter(({ depth }) => depth + 1 === level).length}/${n ** level}`,
          x: width - 2,
          y: point(level, 0)[1],
          size: KEY.size,
          fill: "muted",
          align: "end",
        })),
        ...key(lang, width, height - KEY.room + 18),
      ] as Shape[]
    ).filter((shape) => !("d" in shape) || shape.d);
  };
