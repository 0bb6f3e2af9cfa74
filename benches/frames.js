// The longest that the page holds its thread, in the views that work hardest.

import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.js";
import { fileServer, listen } from "../scripts/serve.js";
import { ROOT } from "../scripts/shell.js";
import { report } from "./measure.js";

const VIEWS = [
  { n: 14, speed: "max", autoplay: true },
  { n: 32, speed: "max", autoplay: true, panels: "tree array stats" },
  { n: 32, at: 9e15 },
  { n: 14, mode: "solutions", at: 300_000 },
  { n: 10, mode: "compare", speed: "max", autoplay: true },
  { n: 10_000_000 },
];

/** Runs in the page. @param {object} view @returns {Promise<number>} */
function longestGap(view) {
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let last = start;
  let longest = 0;
  Object.assign(document.querySelector("n-queens") ?? {}, view);
  return new Promise((resolve) => {
    port1.onmessage = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (last - start > 4000) resolve(longest);
      else port2.postMessage(0);
    };
    port2.postMessage(0);
  });
}

const server = fileServer(join(ROOT, "dist"));
const address = await listen(server, 0);
const browser = await launchChromium();
for (const view of VIEWS) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(`${address}?at=0`);
  await page.waitForTimeout(1000);
  const millis = await page.evaluate(longestGap, view);
  report(
    `Longest task: ${Object.values(view).join(" ")}`.slice(0, 46),
    `${millis.toFixed(0)} ms`,
    "50 ms",
    millis < 50,
  );
  await page.close();
}
await browser.close();
server.close();
