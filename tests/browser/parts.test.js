// The core script, and the parts that it fetches.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as api from "n-queens";
import { button, element, shows, siteUnderTest, until, untilIdle } from "../support/browser.js";
import { listen } from "../support/server.js";

const open = siteUnderTest();
const DIST = new URL("../../dist/", import.meta.url);
const FAILED = "Part of this figure could not be loaded.";

/** A post on the core script. `page.fetched` has its responses, and `page.broken` matches those that fail. */
const post = (body, { broken, failure = (route) => route.abort() } = {}) =>
  open.post(body, {
    script: "n-queens.core.js",
    async setUp(page) {
      Object.assign(page, { fetched: [], broken });
      page.on("response", (response) => page.fetched.push(response));
      await page.route("**/parts/*", (route) =>
        page.broken?.test(route.request().url()) ? failure(route) : route.continue(),
      );
    },
  });

const partsOf = (page) =>
  page.fetched.flatMap((response) => response.url().match(/parts\/([\w-]+)/)?.[1] ?? []);

test("a plain tag shows its search with the core alone, which is at most 65 kB gzipped", async () => {
  const page = await post('<div style="width:680px"><n-queens n="8"></n-queens></div>');
  await element(page, (queens) => queens.seek(900));
  await shows(page, "Each solution appears here");
  await untilIdle(page);
  assert.deepEqual(partsOf(page), []);
  const core = page.fetched.find((response) => response.url().endsWith("core.js"));
  const bytes = gzipSync(await core.body()).length;
  assert.ok(bytes <= 65_000, `${bytes} bytes`);

  await element(page, (queens) => Object.assign(queens, { speed: "max" }).play());
  await shows(page, "Total: 92 solutions");
  await untilIdle(page);
  const parts = page.fetched.filter((response) => response.url().includes("/parts/"));
  const bodies = await Promise.all(parts.map((response) => response.body()));
  const more = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  assert.ok(more <= 6000, `${more} bytes of parts to play it to the end`);
});

test("each part comes when it is first needed, and once", async () => {
  const page = await post('<n-queens queens="b4" at="2" panels="array"></n-queens>');
  const set = (attributes) =>
    element(page, (queens, attributes) => Object.assign(queens, attributes).ready, attributes);
  // Rollup numbers the parts that would share a name.
  const hasCome = (part) => partsOf(page).some((name) => name.replace(/\d+$/, "") === part);
  await set({});
  assert.deepEqual(partsOf(page), []);
  for (const [part, need] of [
    ["code-panel", () => set({ panels: "code" })],
    ["compare", () => set({ mode: "compare" })],
    ["korean", () => set({ lang: "ko" })],
    ["solve", () => set({ mode: "count" })],
    ["read", () => set({ mode: "watch", queens: "2413" })],
    ["figures-figure", () => element(page, async (queens) => (await queens.figure("svg")).size)],
  ]) {
    assert.ok(!hasCome(part), `${part} came early`);
    await need();
    assert.ok(hasCome(part), `${part} never came`);
  }
  assert.equal(new Set(partsOf(page)).size, partsOf(page).length);
});

test("after init, every export of the package works from the core", async () => {
  const page = await post("");
  const seen = await page.evaluate(async () => {
    const { conflicts, count, findOne, format, init, parse, Search, solve } = NQueens;
    await init();
    const [{ queens }] = parse("a3 c1").boards;
    const results = [[...solve(4)], new Search(4).step(), format([0], "fen"), conflicts(queens)];
    return [Object.keys(NQueens).sort(), ...results, await count(14), await findOne(8)];
  });
  await api.init();
  assert.deepEqual(seen, [
    Object.keys(api).sort(),
    [...api.solve(4)],
    new api.Search(4).step(),
    api.format([0], "fen"),
    api.conflicts(api.parse("a3 c1").boards[0].queens),
    await api.count(14),
    await api.findOne(8),
  ]);
});

const FAILURES = {
  "is not reached": (route) => route.abort(),
  "is a page of HTML": (route) =>
    route.fulfill({ contentType: "text/html", body: "<!-- gone -->" }),
};

for (const [how, failure] of Object.entries(FAILURES)) {
  test(`a mode whose part ${how} says so in its own element, and can be retried`, async () => {
    const tags =
      '<n-queens mode="play" queens="b4">fallback</n-queens><n-queens at="31"></n-queens>';
    const page = await post(tags, { broken: /solve/, failure });
    await shows(page, FAILED);
    await assert.rejects(
      element(page, (queens) => queens.ready),
      /could not load/,
    );
    await page
      .locator("n-queens")
      .last()
      .evaluate((queens) => queens.ready);
    assert.equal(await page.getByRole("alert").count(), 1);
    assert.ok(await page.getByText("fallback").isVisible());

    await button(page, "Try again").click();
    await shows(page, FAILED);
    page.broken = null;
    await button(page, "Try again").click();
    await shows(page, "1 solution contains this position.");
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("without its Korean or its code panel, the rest of an element works", async () => {
  const page = await post('<n-queens lang="ko" panels="code" at="30"></n-queens>', { broken: /./ });
  await shows(page, "불러오지 못했습니다");
  await button(page, "Next step").click();
  await shows(page, "solution 1.");
  page.broken = null;
  await button(page, "다시 시도").click();
  await shows(page, "해입니다");
  await shows(page, "검사와 호출 스택");
});

test("after Try again, an element goes to the moment that it names", async () => {
  const page = await post('<n-queens at="solution:1" range="9-end"></n-queens>', { broken: /./ });
  await shows(page, FAILED);
  page.broken = null;
  await button(page, "Try again").click();
  await until(page, () => document.querySelector("n-queens").state.index === 31);
});

test("a position is kept while its reader fails, and the message goes with its cause", async () => {
  const page = await post('<n-queens queens="2413"></n-queens>', { broken: /read/ });
  await shows(page, FAILED);
  assert.equal(await element(page, (queens) => queens.view.queens), "2413");
  await element(page, (queens) => queens.removeAttribute("queens"));
  await shows(page, "Place 4 queens");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a paste is checked once its part has been retried", async () => {
  const page = await post('<n-queens mode="play"></n-queens>', { broken: /read/ });
  await button(page, "Paste a board").click();
  await page.locator("textarea").fill("2 4 1 3");
  await shows(page, FAILED);
  page.broken = null;
  await button(page, "Try again").click();
  await shows(page, "The text is a solution.");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a slow part says that it is loading, and is used however late it comes", async () => {
  const held = [];
  const page = await post("<n-queens></n-queens>", {
    broken: /compare/,
    failure: (route) => held.push(route),
  });
  await element(page, (queens) => queens.ready);
  await page.clock.install();
  await element(page, (queens) => queens.setAttribute("mode", "compare"));
  await page.locator(".frame > .loading").waitFor();
  await page.clock.fastForward(120_000);
  await button(page, "Try again").waitFor();
  page.broken = null;
  await held[0].continue();
  await shows(page, "Two strategies");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("Try again asks anew for a part whose request hangs", async () => {
  const page = await post("<n-queens></n-queens>", { broken: /compare/, failure: () => {} });
  await element(page, (queens) => queens.ready);
  await page.clock.install();
  await element(page, (queens) => queens.setAttribute("mode", "compare"));
  await page.locator(".frame > .loading").waitFor();
  await page.clock.fastForward(31_000);
  page.broken = null;
  await button(page, "Try again").click();
  await shows(page, "Two strategies");
});

/** Serves dist/ with a long cache life. After `redeploy`, every part has another name. */
async function deployment(t, post) {
  let build = "0000000001";
  const server = createServer(({ url }, response) => {
    const path = url.replace(/\?.*/, "");
    const isPart = path.includes("parts/");
    const script = /page/.test(path) ? "page.js" : "n-queens.core.js";
    const [, real] = readFileSync(new URL(script, DIST), "utf8").match(/parts","(\w{10})"/);
    const file = new URL(`.${path.replace(build, real)}`, DIST);
    if (path === "/post.html") {
      const policy = "require-trusted-types-for 'script'; trusted-types n-queens-parts";
      return response.writeHead(200, { "content-security-policy": policy }).end(post);
    }
    if (!existsSync(file) || (isPart && !path.includes(build)))
      return response.writeHead(404).end();
    const type = { js: "javascript", css: "css", html: "html" }[path.split(".").at(-1)];
    response.writeHead(200, { "content-type": `text/${type}`, "cache-control": "max-age=3600" });
    response.end(readFileSync(file, "utf8").replace(real, build));
  });
  t.after(() => server.close().closeAllConnections());
  const redeploy = () => {
    build = "0000000002";
  };
  return { url: await listen(server), redeploy };
}

for (const path of ["post.html", "index.html?at=3"]) {
  test(`after a redeploy, Try again recovers in ${path}, and so does the next visit`, async (t) => {
    const html = '<!doctype html><script src="n-queens.core.js"></script><n-queens></n-queens>';
    const { url, redeploy } = await deployment(t, html);

    const page = await open(url + path, { setUp() {} });
    redeploy();
    await element(page, (queens) => queens.setAttribute("mode", "compare"));
    await button(page, "Try again").click();
    await shows(page, "Two strategies");
    assert.equal((await element(page, (queens) => queens.seek(40))).index, 40);

    await page.goto(url + path);
    await element(page, (queens) => Object.assign(queens, { mode: "play" }).ready);
  });
}

test("with the network cut, the page does not claim to lack JavaScript or WebAssembly", async () => {
  const page = await open("?mode=play", {
    waits: false,
    setUp: (page) => page.route("**/page-parts/*", (route) => route.abort()),
  });
  await shows(page, FAILED);
  assert.equal(await page.locator("n-queens .fallback").first().textContent(), "");
  assert.doesNotMatch(await page.locator("body").innerText(), /JavaScript|WebAssembly/);
});

test("calls made while a part is on its way act on the new view", async () => {
  const page = await post("<n-queens></n-queens>");
  const index = await element(page, async (queens) => {
    await queens.ready;
    queens.mode = "compare";
    return (await queens.seek(400)).index;
  });
  assert.equal(index, 400);
  await until(page, () => document.querySelector("n-queens").view.mode === "compare");
});
