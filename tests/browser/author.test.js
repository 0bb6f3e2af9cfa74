// An author's own code, words and moments.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  element,
  frames,
  press,
  sentence,
  shows,
  siteUnderTest,
  state,
  until,
} from "../support/browser.js";

const open = siteUnderTest();
const post = (body, options) =>
  open.post(body, { script: "n-queens.core.js", waits: true, ...options });
const problems = (page) => page.locator(".problems p").allTextContents();

const LINES = [
  "def go(t):",
  "  if t == n:",
  "    show(p)",
  "",
  "  for i in range(n):",
  "    p[t] = i",
  "    if a<b and ok(t):",
  "      go(t + 1)",
];
const escaped = LINES.map((line) => line.replace("<", "&lt;"));

test("named moments are the steps that they name", async () => {
  const page = await post("<n-queens></n-queens>");
  const moments = {
    "solution:2": 48,
    "deadend:1": 8,
    "deadend:2": 16,
    end: 78,
    start: 0,
    "Solution:1": 31,
    "place:r1c2": 22,
    "reject:r3c1:2": 11,
    "remove:r1c1": 21,
  };
  for (const [at, step] of Object.entries(moments)) {
    await element(page, (queens, at) => Object.assign(queens, { at }).ready, at);
    await until(page, (step) => document.querySelector("n-queens").state.index === step, step);
  }
  await element(
    page,
    (queens) => Object.assign(queens, { at: null, range: "deadend:1-deadend:2" }).ready,
  );
  assert.equal((await element(page, (queens) => queens.seek(999))).index, 16);
  const alt = await element(page, async (queens) => (await queens.figure("strip")).alt);
  assert.equal(alt.match(/Step \d+/g).length, 9);
});

test("a moment that is not there gets a message, and the element works", async () => {
  const wrong = {
    'at="solution:3"': /This search has no solution:3/,
    'range="end-solution:1"': /range must begin before it ends/,
    'at="place:r2c2:9"': /This search has no place:r2c2:9/,
    'at="place:r9c1"': /This search has no place:r9c1/,
    'at="finish"': /at must be a step, start, end, or a name such as .*, not “finish”/,
  };
  for (const [attributes, message] of Object.entries(wrong)) {
    const page = await post(`<n-queens ${attributes}></n-queens>`);
    await shows(page, message);
    await press(page, "Next step");
    assert.equal((await state(page)).index, 1);
    await open.leave(page);
  }
});

test("the search for a distant moment says so, and ends when the reader takes a step", async () => {
  const page = await post('<n-queens n="24" at="end"></n-queens>');
  await shows(page, "Looking for the moment end");
  await press(page, "Next step");
  assert.match(await sentence(page), /Row 0, column 0 is safe/);
});

test("a Markdown link, or an address, drives a figure and brings it into view", async () => {
  const body =
    '<a href="#walk%3Asolution:1">go</a><p style="height:300vh"></p><n-queens id="walk"></n-queens>';
  const page = await post(body);
  await page.getByText("go", { exact: true }).click();
  await shows(page, "solution 1");
  assert.ok((await page.locator(".stage").boundingBox()).y < 800);
  await page.evaluate(() => location.assign("#walk:deadend:2"));
  await until(page, () => document.querySelector("n-queens").state.index === 16);
});

test("captions take over from their moments, stay text, and shift nothing", async () => {
  const long = "A long sentence. ".repeat(15).trim();
  const page = await post(
    `<n-queens panels=""><i slot="caption" data-at="solution:1">${long}</i><i slot="caption" data-at="4">&lt;b>Mine</i></n-queens>`,
    { viewport: { width: 375, height: 667 } },
  );
  const heights = new Set();
  for (const [step, expected] of [
    [3, /^Row 1, column 1 is attacked/],
    [4, /^<b>Mine$/],
    [30, /Mine/],
    [31, /^A long/],
  ]) {
    await element(page, (queens, step) => queens.seek(step), step);
    assert.match(await page.locator(".sentence").textContent(), expected);
    heights.add((await page.locator("n-queens").boundingBox()).height);
  }
  assert.equal(heights.size, 1);
  assert.ok(
    (await element(page, async (queens) => (await queens.figure("svg")).alt)).endsWith(long),
  );

  const silent = await post('<n-queens caption="" panels=""></n-queens>');
  assert.equal(await silent.locator(".caption").count(), 0);
});

test("a listing is read alike after any highlighter, also one that comes late", async () => {
  const forms = {
    plain: `\n\n${escaped.join("\n")}\n`,
    spans: `<code>${escaped.map((line) => `<span class="ln">9</span><span>${line}</span>`).join("\n")}</code><button>Copy</button>`,
    breaks: escaped.map((line) => `<span>${line.replaceAll(" ", "&nbsp;")}<br></span>`).join(""),
    table: `<table>${escaped.map((line) => `<tr><td class="hljs-ln-numbers">1<td>${line}`).join("")}</table>`,
  };
  const page = await post(
    '<n-queens at="2" lines="check:7 choose:6"><pre>a\nb\nc\nd\ne\nf\ng</pre></n-queens>',
  );
  for (const [name, html] of Object.entries(forms)) {
    await element(
      page,
      (queens, innerHTML) => void Object.assign(queens.firstChild, { innerHTML }),
      html,
    );
    await frames(page);
    assert.deepEqual(await page.locator(".line").allTextContents(), LINES, name);
    assert.equal(await page.locator(".line[aria-current]").textContent(), LINES[6]);
  }
  assert.deepEqual(await page.locator(".line .keyword").first().textContent(), "def");
});

test("a listing is taken from the code block after or before the element, which is hidden", async () => {
  const block = (text) => `<div class="highlight"><pre><code>${text}</code></pre></div>`;
  const tag = '<p><n-queens at="2" panels="code" lines="check:1"></n-queens></p>';
  for (const body of [
    block("other") + tag + block("mine"),
    `${block("mine")}${tag}<p>Then</p>${block("other")}`,
  ]) {
    const page = await post(body);
    assert.deepEqual(await page.locator(".line").allTextContents(), ["mine"]);
    const shown = () => page.locator(".highlight:visible").allTextContents();
    assert.deepEqual(await shown(), ["other"]);
    await element(page, (queens) => queens.remove());
    assert.equal((await shown()).length, 2);
  }
});

test("wrong lines and names get messages, and the rest is lit", async () => {
  const page = await post(
    `<n-queens at="2" lines="check:7 undo:9 pick:1" names="x:y"><pre>${escaped.join("\n")}</pre></n-queens>`,
  );
  assert.match(
    (await problems(page)).join("\n"),
    /^lines has “undo:9”, but the listing ends at line 8\.\nlines takes .*“pick:1”\.\nnames takes .*“x:y”\.$/,
  );
  assert.equal(await page.locator(".line[aria-current]").count(), 1);
  assert.match(
    `${await problems(await post('<n-queens lines="check:1"></n-queens>'))}`,
    /lines needs your code in a <pre>/,
  );
});

test("Share guesses a pasted listing's lines, takes corrections, and gives a tag that works", async () => {
  const page = await open("?at=2");
  await press(page, "Share");
  await page.getByRole("dialog").getByRole("tab", { name: "Tag" }).click();
  await page.getByText("Use your own code").click();
  await page.getByLabel("Paste your listing").fill(LINES.join("\n"));
  const snippet = () => page.locator(".result textarea").inputValue();
  await page.getByRole("dialog").locator(".line[aria-current]").waitFor();
  assert.match(
    await snippet(),
    /lines="goal:2 solution:3 loop:5 choose:6 check:7 recurse:8" names="row:t col:i board:p" order="choose-first"/,
  );
  await page.getByRole("combobox", { name: "Click the lines that" }).selectOption("undo");
  await page.getByRole("button", { name: /^5 for i/ }).click();
  await frames(page);
  assert.match(await snippet(), /undo:5/);
  await page.getByRole("textbox", { name: "Variables" }).fill("row:t board:p");
  await frames(page);
  assert.match(await snippet(), /names="row:t board:p"/);
  assert.doesNotMatch(await snippet(), /\n\s*\n/);
  const made = await open.post(await snippet(), { script: null, waits: true });
  assert.deepEqual(await made.locator(".line").allTextContents(), LINES);

  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download script")]);
  assert.ok(
    readFileSync(await file.path()).equals(
      readFileSync(new URL("../../dist/n-queens.js", import.meta.url)),
    ),
  );
});

test("at a speed too high to read, the sentence holds still until a pause", async () => {
  const page = await open("embed.html?n=20&speed=100&autoplay");
  const sentences = new Set();
  for (let i = 0; i < 5; i++) sentences.add(await sentence(page));
  assert.deepEqual(
    [...sentences],
    [
      "Running Each queen takes her first safe square. If she has none, the one before her moves on.",
    ],
  );
  await press(page, "Pause");
  assert.match(await sentence(page), /row \d+/i);
});

test("with room, the code and the tree are both on show, and every menu has its name", async () => {
  const page = await open("?at=9&panels=code+tree+array");
  await page.getByRole("tree").waitFor();
  assert.ok(await page.locator(".line[aria-current]").isVisible());
  await press(page, "Settings");
  await page.getByLabel("Speed").waitFor();
  const menus = await page
    .locator(".settings select")
    .evaluateAll((all) => all.map((one) => [one.ariaLabel, one.previousSibling.textContent]));
  assert.equal(menus.length, 4);
  for (const [name, shown] of menus) assert.equal(shown, name);
});
