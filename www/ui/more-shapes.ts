// Shapes that no board has, so the core leaves them out.

import { line, type Shape } from "./shapes.ts";

export const diamond = (x: number, y: number, radius: number) =>
  `${line(x, y - radius, x + radius, y, x, y + radius, x - radius, y)}z`;

export const triangle = (x: number, y: number, radius: number) =>
  `${line(x, y - radius, x + radius, y + radius * 0.8, x - radius, y + radius * 0.8)}z`;

export const moved = (shapes: Shape[], dx: number, dy: number): Shape[] =>
  shapes.map((shape) => {
    if ("text" in shape) return { ...shape, x: shape.x + dx, y: shape.y + dy };
    const [x, y, scale] = shape.at ?? [0, 0, 1];
    return { ...shape, at: [x + dx, y + dy, scale] };
  });
