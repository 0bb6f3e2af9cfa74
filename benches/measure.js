import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";

export const published = JSON.parse(
  readFileSync(new URL("../tests/published.json", import.meta.url), "utf8"),
);

/**
 * The least time, in seconds, that `work` takes to give the right answer.
 * @param {() => unknown} work @param {unknown} expected
 */
export async function seconds(work, expected, runs = 3) {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    const answer = await work();
    least = Math.min(least, (performance.now() - start) / 1000);
    deepStrictEqual(answer, expected);
  }
  return least;
}

/** @param {string} name @param {string} figure @param {string} [target] @param {boolean} [met] */
export function report(name, figure, target, met) {
  console.log(
    `${name.padEnd(46)} ${figure.padEnd(34)} ${target ? `${target}: ${met ? "met" : "MISSED"}` : ""}`,
  );
}

export const megabytes = (/** @type {number} */ bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
