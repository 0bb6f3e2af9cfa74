// `--full` also runs the baseline at N=18, which takes minutes, and counts N=19 and N=20.

import { join } from "node:path";
import { count, init } from "n-queens";
import { ROOT } from "../scripts/shell.js";
import { launchChromium } from "../tests/support/chromium.js";
import { baseline } from "./baselines.js";
import { published, report, seconds } from "./measure.js";

const full = process.argv.includes("--full");
const TARGETS = [
  { n: 16, must: 60, runs: 7 },
  { n: 17, must: 25, runs: 3 },
  { n: 18, must: 110, runs: 2 },
];

/** @param {number} n */
const answer = (n) => ({ total: published.total.byN[n], unique: published.unique.byN[n] });

/** @param {string} engine @param {(n: number) => unknown} plain @param {(n: number, workers: number) => unknown} ours */
async function compare(engine, plain, ours) {
  let slow = 0;
  let fast = 0;
  for (const { n, must, runs } of TARGETS) {
    const isScaled = n === 18 && !full;
    const growth = published.treeNodes.byN[n] / published.treeNodes.byN[n - 1];
    // An odd board's middle column is not halved, so its baseline does (n + 1) / n of half the work.
    slow = isScaled
      ? (slow * growth * (n - 1)) / n
      : await seconds(() => plain(n), answer(n).total, n === 16 ? 2 : 1);
    fast = await seconds(() => ours(n, 0), answer(n), runs);
    const figure = `${fast.toFixed(3)} s, ${(slow / fast).toFixed(0)}x ${slow.toFixed(1)} s${isScaled ? " (scaled)" : ""}`;
    report(`${engine}: N=${n}, one thread`, figure, `${must}x`, slow / fast >= must);
  }
  const one = await seconds(() => ours(18, 1), answer(18), 2);
  const two = await seconds(() => ours(18, 2), answer(18), 2);
  report(
    `${engine}: N=18, two workers against one`,
    `${two.toFixed(2)} s, ${(one / two).toFixed(2)}x ${one.toFixed(2)} s`,
    "1.8x",
    one / two >= 1.8,
  );
}

await init();
await compare("Node", baseline, (n, workers) => count(n, { workers }));
for (const n of full ? [19, 20] : []) {
  const time = await seconds(() => count(n), answer(n), 1);
  report(`Node: N=${n}, one worker a core`, `${time.toFixed(1)} s`);
}

const controller = new AbortController();
const endless = count(22, { signal: controller.signal }).catch((error) => error.name);
await new Promise((resolve) => setTimeout(resolve, 1000));
const abort = await seconds(() => controller.abort() ?? endless, "AbortError", 1);
report(
  "Node: aborting N=22, until workers are gone",
  `${(abort * 1000).toFixed(0)} ms`,
  "100 ms",
  abort < 0.1,
);

const browser = await launchChromium();
const page = await browser.newPage();
await page.addScriptTag({ path: join(ROOT, "dist/n-queens.js") });
await page.evaluate("NQueens.init()");
await compare(
  "Chromium",
  (n) => page.evaluate(baseline, n),
  (n, workers) => page.evaluate(`NQueens.count(${n}, { workers: ${workers} })`),
);
await browser.close();
