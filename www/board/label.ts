import type { Label } from "../ui/shapes.ts";
import type { Geometry } from "./geometry.ts";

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
