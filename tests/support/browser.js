import assert from "node:assert/strict";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { after, afterEach } from "node:test";
import sirv from "sirv";
import { ROOT } from "../../scripts/shell.js";
import { launchForTests } from "./chromium.js";
import { listen } from "./server.js";

const AXE = dirname(createRequire(import.meta.url).resolve("axe-core"));
/** This only ends a wait that would never end, so it is far more than a busy machine needs. */
const PATIENCE_MILLIS = Number(process.env.PATIENCE ?? 300) * 1000;
const MOST_SPARE_TABS = 6;
const BLANK = "<!doctype html><script>localStorage.clear(); sessionStorage.clear()</script>";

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

/**
 * Makes the page's own code take `millis` for each reading of the clock, and no other time, so that
 * a frame holds as much search on any machine. By the real clock, a busy machine spends the whole
 * of each frame on drawing, and a search of a second takes a thousand frames.
 */
function evenOutClock(millis) {
  const realNow = performance.now.bind(performance);
  let time = 0;
  let restingSince = 0;
  performance.now = () => {
    if (restingSince !== null) {
      time += realNow() - restingSince;
      restingSince = null;
      queueMicrotask(() => {
        restingSince = realNow();
      });
    }
    time += millis;
    return time;
  };
}

/** Options for `open`, for a test that waits for a long search to end. */
export const LONG_FRAMES = { millisPerReading: 0.001 };
/** Options for `open`, for a test of how the page shares out its time. */
export const REAL_CLOCK = { millisPerReading: null };

/**
 * Serves dist/ from a sub-path, and gives a function that opens pages of it in Chromium. Pages that
 * are open together share no storage. A used tab loads a page for half the work of a new one, so a
 * tab is emptied and used again after its test, or after `open.leave`.
 */
function serveSite() {
  // The browser keeps the compiled code of a script that it may cache.
  const folders = {
    dist: sirv(join(ROOT, "dist"), { maxAge: 3600 }),
    axe: sirv(AXE, { maxAge: 3600 }),
  };
  const documents = new Map([["/blank.html", { html: BLANK }]]);
  const server = createServer((request, response) => {
    const { html, headers } = documents.get(request.url) ?? {};
    if (html) return response.writeHead(200, { "content-type": "text/html", ...headers }).end(html);
    const [, folder, path] = request.url.match(/^\/(dist|axe)(\/.*)/) ?? [];
    if (!folder) return response.writeHead(404).end();
    for (const header of Object.entries(headers ?? {})) response.setHeader(...header);
    folders[folder](Object.assign(request, { url: path }), response);
  });
  /** Each page in use, with the kind of its tab, or with null if the tab cannot be used again. */
  const inUse = new Map();
  const spare = [];
  const faults = [];
  let launching;
  async function launch() {
    open.url = `${await listen(server)}dist/`;
    return launchForTests();
  }
  afterEach(async () => {
    await Promise.all([...inUse.keys()].map(open.leave));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    server.close();
    await (await launching)?.close();
  });

  async function newTab({ millisPerReading = 0.02, ...options }) {
    launching ??= launch();
    const context = await (await launching).newContext(options);
    context.setDefaultTimeout(PATIENCE_MILLIS);
    await context.addInitScript(countWakeUps);
    if (millisPerReading) await context.addInitScript(evenOutClock, millisPerReading);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) =>
        /^https?:\/\/(?!localhost|127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
    );
    return page;
  }

  /** `setUp` gets a new tab before the page loads. The other options are Playwright's. */
  async function open(
    path = "",
    { setUp, waits = true, viewport = { width: 1280, height: 800 }, ...options } = {},
  ) {
    const kind = setUp ? null : JSON.stringify(options);
    const place = spare.findLastIndex((tab) => tab.kind === kind);
    const page =
      place < 0 ? await newTab({ viewport, ...options }) : spare.splice(place, 1)[0].page;
    inUse.set(page, kind);
    await page.setViewportSize(viewport);
    await setUp?.(page);
    await page.goto(new URL(path, open.url).href);
    if (!waits) return page;
    await page.evaluate(async () => {
      await document.querySelector("n-queens")?.ready;
      await window.waitFrames(3);
    });
    return page;
  }

  /** Ends the use of a page before its test ends. */
  open.leave = async (page) => {
    const kind = inUse.get(page);
    inUse.delete(page);
    if (!kind || page.context().pages().length > 1) return page.context().close();
    const { colorScheme = "light" } = JSON.parse(kind);
    await page.goto(new URL("/blank.html", open.url).href);
    await Promise.all([page.mouse.move(-1, -1), page.emulateMedia({ media: null, colorScheme })]);
    spare.push({ kind, page });
    if (spare.length > MOST_SPARE_TABS) await spare.shift().page.context().close();
  };

  /** A file of dist/, served with these headers. */
  open.withHeaders = (path, headers, options) => {
    documents.set(`/dist/${path.replace(/#.*/, "")}`, { headers });
    return open(path, options);
  };

  /** Keeps a page open for later tests. */
  open.keep = (page) => {
    inUse.delete(page);
    return page;
  };

  /** A blog post with `body`, served beside dist/. `prepare` runs in the page first. */
  open.post = (body, { script = "n-queens.js", prepare, headers, ...options } = {}) => {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    ${prepare ? `<script>(${prepare})()</script>` : ""}
    ${script ? `<script src="${script}"></script>` : ""}<body>${body}`;
    const path = `/dist/post-${documents.size}.html`;
    documents.set(path, { html, headers });
    return open(path, { waits: false, ...options });
  };
  return open;
}

let site;
/** The test files of one process share one site. */
export function siteUnderTest() {
  site ??= serveSite();
  return site;
}

export const frames = (page, count = 2) =>
  page.evaluate((count) => window.waitFrames(count), count);
/** Runs `action` on the first element. A locator would do the same in three round trips. */
export const element = (page, action, argument) =>
  page.evaluate(
    new Function("argument", `return (${action})(document.querySelector("n-queens"), argument)`),
    argument,
  );
export const state = (page) => element(page, (queens) => queens.state);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const until = (page, condition, argument) => page.waitForFunction(condition, argument);
export const untilDone = (page) => until(page, () => document.querySelector("n-queens").state.done);
export const shows = (page, text) =>
  page
    .locator(".heading, .program, .main, .side, .problems, dialog")
    .getByText(text)
    .first()
    .waitFor();

export async function press(page, name) {
  await button(page, name).click();
  await frames(page);
}

/** Opens the Settings menu for `action`, and closes it again. */
async function inSettings(within, action) {
  const opener = within.getByRole("button", { name: /^(Settings|설정)$/ });
  await opener.click();
  await action();
  if ((await opener.getAttribute("aria-expanded")) === "true") await opener.press("Escape");
}

export const choose = (within, setting, value) =>
  inSettings(within, () => within.getByLabel(setting, { exact: true }).selectOption(value));

export const pressInSettings = (page, name) => inSettings(page, () => press(page, name));

/** Goes to a place of the standalone page, or to one of the modes under Explore. */
export async function goTo(page, name) {
  const isExplored = ["Solutions", "Compare", "Count", "Play"].includes(name);
  for (const link of isExplored ? ["Explore", name] : [name]) {
    await element(page, (queens) => queens.ready);
    await page.getByRole("link", { name: link, exact: true }).click();
  }
  await element(page, (queens) => queens.ready);
  await frames(page);
}

export async function sentence(page) {
  await frames(page);
  return page.locator(".caption").first().textContent();
}

/** Waits until twenty frames pass without the page asking for a frame or a timer. */
export const untilIdle = (page) =>
  page.evaluate(async (patience) => {
    for (const end = Date.now() + patience; Date.now() < end; ) {
      const before = window.wakeUps;
      await window.waitFrames(20);
      if (window.wakeUps === before) return;
    }
    throw new Error("the page never goes idle");
  }, PATIENCE_MILLIS);

export async function assertAccessible(page) {
  await page.addScriptTag({ url: "/axe/axe.min.js" });
  // All rules run. Only the description of every node that passed is left out.
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ["violations"] })).violations,
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html.slice(0, 200)}`),
    [],
  );
}

/** Nothing sticks out of the page, or is cut off by a box that cannot scroll. */
export async function assertFits(page) {
  const overflowing = await page.evaluate(() => {
    const parts =
      ".frame, .heading, .heading p, .caption, .row, .stats, .options, .bar, .tabs, .lane, .side";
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
