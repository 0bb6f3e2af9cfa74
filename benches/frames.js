// How smooth the page is: its longest waits, the cost of many elements, and its first board.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../scripts/shell.js";
import { launchChromium } from "../tests/support/chromium.js";
import { fileServer, listen } from "../tests/support/server.js";
import { report } from "./measure.js";

const RUNS = 3;
const VIEWS = [
  { n: 14, speed: "max", autoplay: true },
  { n: 32, speed: "max", autoplay: true, panels: "tree array stats" },
  { n: 32, at: 9e15 },
  { n: 14, mode: "solutions", at: 300_000 },
  { n: 10, mode: "compare", speed: "max", autoplay: true },
  { n: 10_000_000 },
];

/** Runs in the page: the longest that another task waits. @param {object} view @returns {Promise<number>} */
function longestWait(view) {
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

/** Runs in the page: the mean time from one frame to the next. */
async function frameMillis() {
  const start = await new Promise(requestAnimationFrame);
  let now = start;
  let frames = 0;
  for (; now - start < 3000; frames++) now = await new Promise(requestAnimationFrame);
  return (now - start) / frames;
}

/** Runs in the page before its own scripts: notes when a board is first drawn. */
function noteFirstBoard() {
  const { fill } = CanvasRenderingContext2D.prototype;
  const drawn = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.fill = function (/** @type {any} */ path) {
      requestAnimationFrame(() => resolve(performance.now()));
      CanvasRenderingContext2D.prototype.fill = fill;
      Reflect.apply(fill, this, [path]);
    };
  });
  Object.assign(window, { drawn });
}

const server = fileServer(join(ROOT, "dist"));
const address = await listen(server);
const browser = await launchChromium();

/**
 * Measures on a fresh page several times, and gives the results in order.
 * @param {(page: import("playwright-core").Page) => Promise<number>} measure
 * @param {string} [post] the page at post.html
 */
async function measured(measure, post) {
  const results = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.route("**/post.html", (route) =>
      route.fulfill({ contentType: "text/html", body: post }),
    );
    results.push(await measure(page));
    await page.close();
  }
  return results.sort((a, b) => a - b);
}

const listed = (/** @type {number[]} */ results) => `${results.map(Math.round).join(", ")} ms`;
const median = (/** @type {number[]} */ results) => results[RUNS >> 1];
/** @param {string} script @param {string} body */
const post = (script, body) => `<!doctype html><script src="${script}"></script>${body}`;

for (const view of VIEWS) {
  const waits = await measured(async (page) => {
    await page.goto(`${address}?at=0`);
    await page.waitForTimeout(1000);
    return page.evaluate(longestWait, view);
  });
  const name = `Longest wait: ${Object.values(view).join(" ")}`.slice(0, 46);
  report(name, listed(waits), "50 ms", Math.max(...waits) <= 50);
}

/** All of them are on screen. @param {number} count */
function costOfElements(count) {
  const tag = '<n-queens n="16" speed="max" autoplay panels="array" controls="none"></n-queens>';
  const grid = "display:grid;grid-template-columns:repeat(7,1fr);--nq-board-height:180px";
  return measured(
    async (page) => {
      await page.goto(`${address}post.html`);
      await page.waitForTimeout(1000);
      return page.evaluate(frameMillis);
    },
    post("n-queens.core.js", `<div style="${grid}">${tag.repeat(count)}</div>`),
  );
}
const one = await costOfElements(1);
const twenty = await costOfElements(20);
report("A frame of one element at top speed", listed(one));
report("A frame of twenty", listed(twenty), "twice one", median(twenty) <= 2 * median(one));

for (const script of ["n-queens.core.js", "n-queens.js"]) {
  const times = await measured(
    async (page) => {
      // A browser is still busy with a page that it has just opened.
      await page.goto(`${address}icon.svg`);
      await page.waitForTimeout(500);
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript(noteFirstBoard);
      await page.goto(`${address}post.html`);
      return page.evaluate(() => Reflect.get(window, "drawn"));
    },
    post(script, '<n-queens n="8" autoplay></n-queens>'),
  );
  report(`First board, 4x slower: ${script}`, listed(times), "300 ms", median(times) <= 300);
  const { length } = gzipSync(readFileSync(join(ROOT, "dist", script)));
  report(`Size, gzipped: ${script}`, `${(length / 1000).toFixed(1)} kB`);
}

await browser.close();
server.close();
