import type { VNode } from "preact";
import { circle, rect } from "../ui/shapes.ts";
import { svg } from "../ui/svg.tsx";
import { darkSquares } from "./shapes.ts";

/** Above this size, a thumbnail's squares would only be noise behind its queens. */
const MAX_CHEQUERED = 16;

/** A list redraws the same thumbnails on every frame, and skips those that are the same object. */
const drawn = { row: new WeakMap(), column: new WeakMap() };

export function thumbnail(solution: number[], by: "row" | "column"): VNode {
  if (!drawn[by].has(solution)) drawn[by].set(solution, draw(solution, by));
  return drawn[by].get(solution);
}

function draw(solution: number[], by: "row" | "column") {
  const n = Math.max(solution.length, 1);
  const radius = n > 8 ? 0.45 : 0.32;
  const queens = solution.map((col, row) =>
    by === "column" ? circle(row + 0.5, col + 0.5, radius) : circle(col + 0.5, row + 0.5, radius),
  );
  return svg(
    [
      { d: rect(0, 0, n, n), fill: "light" },
      { d: n > MAX_CHEQUERED ? "" : darkSquares(n), fill: "dark" },
      { d: queens.join(""), fill: "queen" },
    ],
    n,
    n,
  );
}
