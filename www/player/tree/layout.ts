import type { TreeNode } from "../../engine/types.ts";

export type Point = { x: number; y: number };
/** `from` is where its parent stands. */
export type Spot = Point & { node: TreeNode; place: number; from: Point };

const TOP = 14;
const MARGIN = 4;
/** A level of the window needs room under its nodes for their folded subtrees. */
const LEVEL = { least: 58, most: 84 };

/**
 * Places the tree's nodes. Siblings stand side by side in the order of their columns, and each
 * level spreads its families evenly, so that no edges cross and nothing moves as the tree grows.
 */
export function layOut(nodes: TreeNode[], n: number, width: number, height: number) {
  /** The parents of each level's families. */
  const levels: (number | null)[][] = [];
  for (const { depth, parent } of nodes) {
    levels[depth] ??= [];
    if (!levels[depth].includes(parent)) levels[depth].push(parent);
  }
  const widest = Math.max(1, ...levels.map((families) => families.length));
  const isWindow =
    widest === 1 &&
    !nodes.some(({ index, outcome }) => outcome === "untried" && index !== null) &&
    n > 1;
  const room = height - TOP - (isWindow ? 36 : 14);
  const shown = isWindow ? Math.max(1, Math.min(n, Math.floor(room / LEVEL.least))) : levels.length;
  const hidden = Math.max(0, levels.length - shown);
  const pitch = Math.min(room / Math.max(shown, 1), LEVEL.most);
  const inner = width - 2 * MARGIN;
  const slotOf = (families: number) =>
    Math.min(inner / families / (n + (families > 1 ? 0.35 : 0)), families > 1 ? 34 : inner);

  const root = { x: width / 2, y: TOP };
  const spots = new Map<number | null, Spot>();
  for (const [place, node] of nodes.entries()) {
    if (node.depth < hidden) continue;
    const families = levels[node.depth];
    const middle = MARGIN + (inner * (families.indexOf(node.parent) + 0.5)) / families.length;
    const x = middle + (node.square[1] - (n - 1) / 2) * slotOf(families.length);
    const y = TOP + (node.depth - hidden + 1) * pitch;
    spots.set(place, { node, place, x, y, from: spots.get(node.parent) ?? root });
  }
  return {
    spots: [...spots.values()],
    root,
    hidden,
    isWindow,
    radius: Math.min(11, slotOf(widest) * (isWindow ? 0.48 : 0.58)),
  };
}

export type Layout = ReturnType<typeof layOut>;
