import type { VNode } from "preact";
import { circle, rect, type Shape } from "../ui/shapes.ts";
import { svg } from "../ui/svg.tsx";
import { darkSquares, queen } from "./shapes.ts";

/** Above this size, a thumbnail's squares would only be noise behind its queens. */
const MAX_CHEQUERED = 16;
/** Above this size, a queen is too small for her outline, and is a dot. */
const MAX_CROWNED = 6;

/** A list redraws the same thumbnails on every frame, and skips those that are the same object. */
const drawn = { row: new WeakMap(), column: new WeakMap() };

export function thumbnail(solution: number[], by: "row" | "column"): VNode {
  if (!drawn[by].has(solution)) drawn[by].set(solution, draw(solution, by));
  return drawn[by].get(solution);
}

function draw(solution: number[], by: "row" | "column") {
  const n = Math.max(solution.length, 1);
  const centres = solution.map((col, row) =>
    by === "column" ? [row + 0.5, col + 0.5] : [col + 0.5, row + 0.5],
  );
  const queens: Shape[] =
    n > MAX_CROWNED
      ? [{ d: centres.map(([x, y]) => circle(x, y, 0.42)).join(""), fill: "queen" }]
      : centres.map(([x, y]) => queen(x, y, 1, "queen"));
  return svg(
    [
      { d: rect(0, 0, n, n), fill: "light" },
      { d: n > MAX_CHEQUERED ? "" : darkSquares(n), fill: "dark" },
      ...queens,
    ],
    n,
    n,
  );
}
