import { upTo } from "../engine/squares.js";
import { circle, rect } from "../ui/shapes.js";
import { svg } from "../ui/svg.js";

/** Above this size, a thumbnail's squares would only be noise behind its queens. */
const MAX_CHEQUERED = 16;

/** @param {number[]} solution @param {"row" | "column"} by */
export function thumbnail(solution, by) {
  const n = Math.max(solution.length, 1);
  const dark = upTo(n > MAX_CHEQUERED ? 0 : n).flatMap((y) =>
    upTo(n).map((x) => ((x + y) % 2 ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const radius = n > 8 ? 0.45 : 0.32;
  const queens = solution.map((col, row) =>
    by === "column" ? circle(row + 0.5, col + 0.5, radius) : circle(col + 0.5, row + 0.5, radius),
  );
  return svg(
    [
      { d: rect(0, 0, n, n), fill: "light" },
      { d: dark.join(""), fill: "dark" },
      { d: queens.join(""), fill: "queen" },
    ],
    n,
    n,
  );
}
