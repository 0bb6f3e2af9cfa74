// A worker's memory is its wasm instance's, so a fresh instance is given the largest jobs.

import { readFileSync } from "node:fs";
import { megabytes, report } from "./measure.js";

const LARGEST_JOBS = 100;
const module = new WebAssembly.Module(
  readFileSync(new URL("../build/all/optimized.wasm", import.meta.url)),
);

/** The pairs of squares on one diagonal in a half over `columns`. The fewer, the more halves. @param {number} n @param {number} columns */
function crowding(n, columns) {
  let pairs = 0;
  for (let apart = 1; apart < n / 2; apart++) {
    pairs +=
      (n / 2 - apart) * (columns & (columns >> apart)).toString(2).replaceAll("0", "").length;
  }
  return pairs;
}

for (const [n, limit] of [
  [18, 64],
  [22, 256],
]) {
  /** @type {typeof import("../build/all/bindings.js")} */
  const wasm = await import(`../build/all/bindings.js?instance=${n}`);
  const { memory } = wasm.initSync({ module });
  const counter = new wasm.Counter(n);
  const jobs = Array.from({ length: counter.jobs() }, (_, job) => job);
  // The largest list of tops, the largest of bottoms, and the largest pair.
  const scores = jobs.map((job) =>
    [counter.columns(job), counter.columns(job) ^ (2 ** n - 1)].map((half) => crowding(n, half)),
  );
  /** @type {((score: number[]) => number)[]} */
  const orders = [([top]) => top, ([, bottom]) => bottom, ([top, bottom]) => top + bottom];
  const largest = orders.flatMap((by) =>
    [...jobs].sort((a, b) => by(scores[a]) - by(scores[b])).slice(0, LARGEST_JOBS),
  );

  let longest = 0;
  for (const job of n === 18 ? jobs : largest) {
    counter.assign(job, job + 1);
    for (let share; !share; ) {
      const start = performance.now();
      share = counter.work(0);
      longest = Math.max(longest, performance.now() - start);
    }
  }
  const bytes = memory.buffer.byteLength;
  const name = `A worker at N=${n}, ${n === 18 ? "all jobs" : `the ${largest.length} largest jobs`}`;
  report(
    name,
    `${megabytes(bytes)}, longest piece ${longest.toFixed(0)} ms`,
    `${limit} MB`,
    bytes < limit * 2 ** 20,
  );
}
