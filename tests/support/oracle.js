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

/** Every solution with these queens and without these blocked squares, in order. */
export function solutionsOf(n, { queens = [], blocked = [] } = {}, placed = []) {
  const row = placed.length;
  if (row === n) return [placed.map(([, col]) => col)];
  const isAllowed = (col) =>
    placed.every((queen) => !attack(queen, [row, col])) &&
    queens.every(([r, c]) => r !== row || c === col) &&
    blocked.every(([r, c]) => r !== row || c !== col);
  return range(n)
    .filter(isAllowed)
    .flatMap((col) => solutionsOf(n, { queens, blocked }, [...placed, [row, col]]));
}

/** A seeded source of whole numbers below a limit. */
export function randomNumbers(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
