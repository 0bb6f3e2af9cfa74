// Time, memory and the page's longest wait, for texts of 3 MB and of 30 MB.

import { readFileSync } from "node:fs";
import { conflicts, format, init, solve } from "n-queens";
import { ROOT } from "../scripts/shell.js";
import { launchChromium } from "../tests/support/chromium.js";
import { fileServer, listen } from "../tests/support/server.js";
import { report, seconds } from "./measure.js";

await init();
const module = new WebAssembly.Module(readFileSync(`${ROOT}/build/all/optimized.wasm`));
const solutions = [...solve(14)];

/** @param {import("n-queens").Notation} notation */
const output = (notation) => (/** @type {number} */ bytes) => {
  const count = bytes / (format(solutions[0], notation).length + 1);
  const board = (/** @type {unknown} */ _, /** @type {number} */ i) =>
    format(solutions[i % solutions.length], notation);
  return Array.from({ length: count }, board).join("\n");
};
/** @param {string} unit */
const repeated = (unit) => (/** @type {number} */ bytes) => unit.repeat(bytes / unit.length);

const TEXTS = {
  lists: output("list"),
  grids: output("grid"),
  pairs: output("pairs"),
  "digit strings": repeated("2413\n"),
  "one long list": repeated("1 "),
  "one long row": repeated("Q"),
  "lines to skip": (/** @type {number} */ bytes) => `2 4 1 3\n${repeated("a\n")(bytes)}`,
};

for (const megabytes of [3, 30]) {
  for (const [name, make] of Object.entries(TEXTS)) {
    const text = make(megabytes * 1e6);
    /** @type {typeof import("../build/all/bindings.js")} */
    const wasm = await import(`../build/all/bindings.js?instance=${name}${megabytes}`);
    const { memory } = wasm.initSync({ module });
    const checking = () => !!new wasm.Checker(text, {}).work(Infinity);
    const time = await seconds(checking, true, 1);
    const ratio = memory.buffer.byteLength / text.length;
    const figure = `${time.toFixed(1)} s, ${ratio.toFixed(1)} times the text`;
    report(`Checking ${megabytes} MB: ${name}`, figure, "8 times", ratio <= 8);
  }
}

const repeats = (/** @type {number} */ count) => {
  const queens = Array(count).fill([1, 1]);
  return seconds(() => conflicts(queens), []);
};
const growth = (await repeats(1e6)) / (await repeats(1e5));
report("conflicts, one square 10 times as often", `${growth.toFixed(0)} times`, "20", growth < 20);

const server = fileServer(ROOT);
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`${await listen(server)}dist/?mode=check`);
for (const megabytes of [3, 30]) {
  const wait = await page.locator("textarea").evaluate(
    async (box, [unit, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([unit.repeat(bytes / unit.length)], "output.txt"));
      await new Promise((resolve) => setTimeout(resolve, 500));
      let [longest, last] = [0, performance.now()];
      const timer = setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      });
      box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await new Promise((resolve) => addEventListener("checked", resolve));
      await new Promise((resolve) => setTimeout(resolve, 200));
      clearInterval(timer);
      return longest;
    },
    /** @type {const} */ ([`${TEXTS.lists(1e6)}\n`, megabytes * 1e6 + 1000]),
  );
  report(
    `The page's longest wait at ${megabytes} MB`,
    `${wait.toFixed(0)} ms`,
    "50 ms",
    wait <= 50,
  );
}
await browser.close();
server.close();
