// The core script, and the parts that it fetches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as api from "n-queens";
import { button, element, shows, siteUnderTest, until, untilIdle } from "../support/browser.js";

const open = siteUnderTest();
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

test("a plain tag plays after fetching at most 65 kB gzipped in all", async () => {
  const page = await post('<n-queens n="8" autoplay speed="max"></n-queens>');
  await shows(page, "Total: 92 solutions");
  await untilIdle(page);
  const scripts = page.fetched.filter((response) => response.url().endsWith(".js"));
  const bodies = await Promise.all(scripts.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  assert.ok(bytes > 0 && bytes <= 65_000, `${bytes} bytes`);
});

test("each part comes when it is first needed, and once", async () => {
  const page = await post('<n-queens queens="b4" at="2"></n-queens>');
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
  await shows(page, "호출 스택");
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
  await page.locator("textarea").fill("2 4 1 3");
  await shows(page, FAILED);
  page.broken = null;
  await button(page, "Try again").click();
  await shows(page, "The text is a solution.");
  assert.equal(await page.getByRole("alert").count(), 0);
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
