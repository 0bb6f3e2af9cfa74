import type { TreeNode } from "../engine/types.ts";
import { diamond } from "../ui/more-shapes.ts";
import type { Tone } from "../ui/palette.ts";
import { circle, cross, rect, type Shape } from "../ui/shapes.ts";

export function toneOf({ outcome, onPath }: Pick<TreeNode, "outcome" | "onPath">): Tone {
  if (outcome === "solution" || outcome === "ledToSolution") return "solution";
  return onPath ? "accent" : outcome === "untried" ? "border" : "muted";
}

/** A node: each outcome has a shape as well as a colour. */
export function glyph(
  node: Pick<TreeNode, "outcome" | "onPath">,
  x: number,
  y: number,
  radius: number,
  text = "",
): Shape[] {
  const tone = toneOf(node);
  const digit = (fill: Tone): Shape[] =>
    text && radius >= 5
      ? [
          {
            text,
            x,
            y,
            size: Math.min(12, radius * (text.length > 1 ? 1.15 : 1.5)),
            fill,
            bold: true,
          },
        ]
      : [];
  switch (node.outcome) {
    case "untried":
      return [{ d: circle(x, y, Math.min(2.5, radius)), fill: tone }];
    case "pruned":
      return [{ d: cross(x, y, Math.min(3.5, radius * 0.42)), stroke: "conflict", width: 1.5 }];
    case "open":
      return [{ d: circle(x, y, radius), fill: tone }, ...digit("background")];
    case "solution":
      return [{ d: diamond(x, y, radius * 1.3), fill: tone }, ...digit("background")];
    case "ledToSolution":
      return [
        { d: circle(x, y, radius - 0.75), fill: "background", stroke: tone, width: 1.5 },
        ...digit(tone),
      ];
    case "deadEnd": {
      const half = radius * 0.85;
      return [
        { d: rect(x - half, y - half, 2 * half, 2 * half, 2), fill: "surface", stroke: tone },
        ...digit(tone),
      ];
    }
  }
}
