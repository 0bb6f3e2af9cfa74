// The solver's corners: counts without symmetry, hopeless boards, seeds, and many counts at once.

import { count, findOne, init, solve } from "n-queens";
import { Analysis } from "../www/engine/modules/solve.ts";
import { init as initSource } from "../www/engine/wasm.ts";
import { megabytes, published, report, seconds } from "./measure.js";

await Promise.all([init(), initSource()]);

/** @param {number} time in seconds */
const millis = (time) => `${(time * 1000).toFixed(0)} ms`;

for (let n = 14; n <= 18; n++) {
  const runs = n < 17 ? 5 : 1;
  const total = async (constraints = {}) => (await count(n, { ...constraints, workers: 0 })).total;
  const empty = await seconds(total, published.total.byN[n], runs);
  // The solutions with a queen in the corner, and those without, must add up to all of them.
  const corner = [[0, 0]];
  const through = await total({ queens: corner });
  const cases = {
    "a corner blocked": [{ blocked: corner }, published.total.byN[n] - through],
    "a queen given": [{ queens: corner }, through],
  };
  for (const [name, [constraints, expected]] of Object.entries(cases)) {
    const ratio = (await seconds(() => total(constraints), expected, runs)) / empty;
    report(`N=${n}, ${name}`, `${ratio.toFixed(1)} times the empty board`, "10", ratio <= 10);
  }
}

/** @param {number} n @param {(row: number, col: number) => boolean} isBlocked @returns {[number, number][]} */
const where = (n, isBlocked) =>
  Array.from(
    { length: n * n },
    (_, i) => /** @type {[number, number]} */ ([Math.floor(i / n), i % n]),
  ).filter(([row, col]) => isBlocked(row, col));

/** @type {Record<string, [number, (row: number, col: number) => boolean]>} */
const HOPELESS = {
  "a row with no square": [20, (row) => row === 19],
  "6 columns for 5 rows": [32, (row, col) => row < 27 && col > 25],
  "19 diagonals for 20": [20, (row, col) => Math.abs(row - col) >= 10],
  "27 antidiagonals for 28": [28, (row, col) => (row + col) % 2 === 0],
  "a 15 by 15 corner of 32": [32, (row, col) => row < 15 && col < 15],
};
for (const [name, [n, isBlocked]] of Object.entries(HOPELESS)) {
  const blocked = where(n, isBlocked);
  const slowest = Math.max(
    await seconds(() => findOne(n, { blocked }), null, 1),
    await seconds(() => solve(n, { blocked }).next().done, true, 1),
    await seconds(async () => (await count(n, { blocked })).total, 0, 1),
    await seconds(() => new Analysis({ n, queens: [], blocked }).work(false, Infinity), true, 1),
  );
  report(`Hopeless: ${name}`, `${millis(slowest)} at most`, "100 ms", slowest <= 0.1);
}

const times = [];
for (let seed = 0; seed < 1000; seed++)
  times.push(await seconds(async () => (await findOne(32, { seed }))?.length, 32, 1));
const slowest = Math.max(...times);
const figure = `${millis(slowest)}; ${times.filter((time) => time >= 0.1).length} over the target`;
report("findOne(32), slowest of 1,000 seeds", figure, "100 ms", slowest < 0.1);

let [alive, most, memory] = [0, 0, 0];
process.on("worker", (worker) => {
  most = Math.max(most, ++alive);
  worker.on("exit", () => alive--);
});
const onProgress = () => {
  memory = Math.max(memory, process.memoryUsage.rss());
};
await Promise.all(Array.from({ length: 20 }, () => count(16, { workers: 128, onProgress })));
report(
  "Twenty counts, each asking for 128 workers",
  `${most} workers, ${megabytes(memory)} in all`,
);
