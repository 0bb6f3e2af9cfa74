import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, afterEach, before } from "node:test";
import { ROOT } from "../../scripts/shell.js";
import { launchChromium } from "./chromium.js";
import { fileServer, listen } from "./server.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Counts frames and timers, so that a test can tell an idle page from a busy one. */
function countWakeUps() {
  const nextFrame = requestAnimationFrame.bind(window);
  window.wakeUps = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const schedule = window[name];

    window[name] = (callback, ...rest) =>
      schedule(
        (...args) => {
          window.wakeUps++;
          callback(...args);
        },
        ...rest,
      );
  }
  window.waitFrames = async (count) => {
    for (let i = 0; i < count; i++) await new Promise(nextFrame);
  };
}

/** Serves dist/ from a sub-path, and gives a function that opens pages of it in Chromium. */
export function siteUnderTest() {
  const server = fileServer(ROOT);
  const contexts = [];
  const faults = [];
  let browser;
  before(async () => {
    open.url = `${await listen(server)}dist/`;
    browser = await launchChromium();
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  async function open(path = "", { setUp, waits = true, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    contexts.push(context);
    await context.addInitScript(countWakeUps);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) =>
        /^https?:\/\/(?!localhost|127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
    );
    await setUp?.(page);
    await page.goto(new URL(path, open.url).href);
    if (!waits) return page;
    await page.evaluate(() => document.querySelector("n-queens")?.ready);
    await frames(page, 3);
    return page;
  }

  /** A blog post with `body`, served beside dist/. `prepare` runs in the page first. */
  open.post = (body, { script = "n-queens.js", prepare, headers, setUp, ...options } = {}) => {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${script ? `<script src="${script}"></script>` : ""}<body>${body}`;
    return open("post.html", {
      waits: false,
      ...options,
      async setUp(page) {
        if (prepare) await page.addInitScript(prepare);
        await page.route("**/post.html", (route) =>
          route.fulfill({ contentType: "text/html", body: html, headers }),
        );
        await setUp?.(page);
      },
    });
  };
  return open;
}

export const frames = (page, count = 2) =>
  page.evaluate((count) => window.waitFrames(count), count);
export const element = (page, action, argument) =>
  page.locator("n-queens").first().evaluate(action, argument);
export const state = (page) => element(page, (queens) => queens.state);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const until = (page, condition, argument) =>
  page.waitForFunction(condition, argument, { timeout: 60_000 });
export const untilDone = (page) => until(page, () => document.querySelector("n-queens").state.done);
export const shows = (page, text) =>
  page
    .locator(".main, .side, .problems, dialog")
    .getByText(text)
    .first()
    .waitFor({ timeout: 60_000 });

export async function press(page, name) {
  await button(page, name).click();
  await frames(page);
}

export async function sentence(page) {
  await frames(page);
  return page.locator(".caption").first().textContent();
}

/** Waits until twenty frames pass without the page asking for a frame or a timer. */
export const untilIdle = (page) =>
  page.evaluate(async () => {
    for (const end = performance.now() + 120_000; performance.now() < end; ) {
      const before = window.wakeUps;
      await window.waitFrames(20);
      if (window.wakeUps === before) return;
    }
    throw new Error("the page never goes idle");
  });

export async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html.slice(0, 200)}`),
    [],
  );
}

/** Nothing sticks out of the page, or is cut off by a box that cannot scroll. */
export async function assertFits(page) {
  const overflowing = await page.evaluate(() => {
    const parts = ".frame, .caption, .row, .stats, .options, .bar, .tabs, .lane, .side";
    const boxes = [...document.querySelectorAll("n-queens")].flatMap((one) => [
      ...one.shadowRoot.querySelectorAll(parts),
    ]);
    const tooWide = [document.documentElement, ...boxes].filter(
      (box) => box.scrollWidth > box.clientWidth + 1,
    );
    const tooTall = boxes.filter((box) => box.scrollHeight > box.clientHeight + 2);
    return [...tooWide, ...tooTall].map(
      (box) => `${location.search} ${box.localName}.${box.className}`,
    );
  });
  assert.deepEqual(overflowing, []);
}

/** Pastes or drops as a browser would, since `fill` would lay megabytes out in the box. */
export const deliver = (page, type, content) =>
  page.locator("textarea").evaluate(
    (box, [type, content]) => {
      const data = new DataTransfer();
      if (type === "paste") data.setData("text", content);
      else data.items.add(new File([new Uint8Array(content)], "out.txt"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      box.dispatchEvent(
        type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init),
      );
    },
    [type, content],
  );
