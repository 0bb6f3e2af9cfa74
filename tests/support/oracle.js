// Chess as plainly as it can be written, to check the product against.

import { readFileSync } from "node:fs";

export const published = JSON.parse(
  readFileSync(new URL("../published.json", import.meta.url), "utf8"),
);

export const attack = ([r1, c1], [r2, c2]) =>
  r1 === r2 || c1 === c2 || Math.abs(r1 - r2) === Math.abs(c1 - c2);

export function isSolution(solution) {
  const n = solution.length;
  const lines = [(col) => col, (col, row) => col + row, (col, row) => col - row];
  return (
    solution.every((col) => col >= 0 && col < n) &&
    lines.every((line) => new Set(solution.map(line)).size === n)
  );
}

export const range = (count) => Array.from({ length: count }, (_, i) => i);
