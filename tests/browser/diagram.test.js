// Diagrams, the whole tree, and exercises.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertFits,
  button,
  element,
  frames,
  press,
  sentence,
  shows,
  siteUnderTest,
} from "../support/browser.js";
import { attack, range } from "../support/oracle.js";

const open = siteUnderTest();
const post = (attributes) =>
  open.post(`<n-queens ${attributes}></n-queens>`, { script: "n-queens.core.js", waits: true });
const view = (page) => element(page, (queens) => queens.view);
const figure = (page) =>
  element(page, async (queens) => {
    const blob = await queens.figure("svg");
    return {
      alt: blob.alt,
      texts: [...(await blob.text()).matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text),
    };
  });
const cell = (page, row, col) => page.getByRole("row").nth(row).getByRole("gridcell").nth(col);

test("a diagram's alt text gives its queens, its marks and its caption", async () => {
  const page = await post(
    'mode="diagram" base="1" queens="r1c1" n="4" marks="Green: b2 c3; orange: r4c4" caption="Mine"',
  );
  assert.equal(
    (await figure(page)).alt,
    "4 by 4 chessboard. A queen on row 1, column 1. Green: row 2, column 3; row 3, column 2. Orange: row 4, column 4. Mine",
  );
});

test("free stands for the squares that no queen attacks, and notes are the author's text", async () => {
  const page = await post(
    'mode="diagram" n="5" queens="r1c1 r2c3" blocked="r5c4" marks="green: free" notes="r2c3: &lt;b>; r3c4 r3c2: ±1; r1c2: much too long"',
  );
  const free = range(25)
    .map((i) => [Math.floor(i / 5), i % 5])
    .filter(
      (square) => !attack([0, 0], square) && !attack([1, 2], square) && `${square}` !== "4,3",
    );
  const { alt, texts } = await figure(page);
  assert.ok(
    alt.includes(`Green: ${free.map(([row, col]) => `row ${row}, column ${col}`).join("; ")}.`),
    alt,
  );
  assert.deepEqual(texts.slice(10), ["&lt;b&gt;", "±1", "±1"]);
  await shows(page, /notes must be like .* at most 8 characters/);
});

test("three diagrams share a row of a blog's column, and two a phone's", async () => {
  const tags =
    '<n-queens mode="diagram" n="8" queens="a8" probe="b7" lang="ko"></n-queens>\n'.repeat(3);
  for (const [width, perRow] of [
    [680, 3],
    [343, 2],
    [288, 2],
  ]) {
    const page = await open.post(`<p style="width:${width}px">${tags}</p>`, { waits: true });
    const tops = await page
      .locator("n-queens")
      .evaluateAll((all) => all.map((one) => one.offsetTop));
    assert.equal(tops.filter((top) => top === tops[0]).length, perRow);
    await assertFits(page);
  }
});

test("the probe's badges keep clear of each other", async () => {
  for (const attributes of [
    'n="16" queens="r1c1" probe="r2c2"',
    'n="6" queens="r1c1 r2c3 r3c5" probe="r5c4"',
  ]) {
    const page = await post(`mode="diagram" ${attributes}`);
    const source = await element(page, async (queens) => (await queens.figure("svg")).text());
    const badges = [
      ...source.matchAll(/x="([\d.]+)" y="([\d.]+)"[^>]*font-size="([\d.]+)"[^>]*font-weight/g),
    ];
    assert.ok(badges.length >= 2);
    for (const [i, [, x, y, size]] of badges.entries())
      for (const other of badges.slice(i + 1))
        assert.ok(Math.hypot(x - other[1], y - other[2]) > 1.6 * size);
  }
});

test("a figure breaks a long word, and its SVG stays valid whatever the caption holds", async () => {
  const page = await post('mode="diagram"');
  const lines = await element(page, async (queens) => {
    queens.caption = `a\u0001b \ud800 ${"w".repeat(100)}`;
    const source = await (await queens.figure("svg")).text();
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    return parsed.querySelector("parsererror")
      ? []
      : [...parsed.querySelectorAll("text")].map((text) => text.textContent);
  });
  assert.equal(lines.join("").match(/w/g).length, 100);
  assert.ok(lines.every((line) => line.length < 45));
});

test("labels are the sums and differences of the coordinates on show", async () => {
  const expected = {
    'labels="sum" base="1"': "2,3,4,3,4,5,4,5,6",
    'labels="difference"': "2,1,0,3,2,1,4,3,2",
  };
  for (const [attributes, numbers] of Object.entries(expected)) {
    const { texts } = await figure(await post(`mode="diagram" n="3" caption="" ${attributes}`));
    assert.equal(`${texts.slice(-9)}`, numbers);
  }
});

test("the probe tells the truth on every square, and moves by key and by pointer", async () => {
  const page = await post('mode="diagram" n="5" queens="r2c3" probe');
  for (const [row, col] of range(25).map((i) => [Math.floor(i / 5), i % 5])) {
    await element(
      page,
      (queens, probe) => Object.assign(queens, { probe }).ready,
      `r${row + 1}c${col + 1}`,
    );
    const told = await page.locator(".sentence").textContent();
    assert.equal(/not attacked/.test(told), !attack([1, 2], [row, col]), told);
    if (row !== 1 || col !== 2)
      assert.deepEqual(told.match(/\d/g).map(Number), [Math.abs(row - 1), Math.abs(col - 2)]);
  }
  await page.locator(".probed").click({ position: { x: 35, y: 35 } });
  assert.equal((await view(page)).probe, "a5");
  await page.keyboard.press("ArrowDown");
  assert.equal((await view(page)).probe, "a4");
});

test("a wrong mark gets a message, and the others are drawn", async () => {
  const page = await post(
    'mode="diagram" marks="pink: a1; red: z9; blue: 5; green: a4" probe="a1 a2"',
  );
  assert.match(
    (await page.locator(".problems p").allTextContents()).join("\n"),
    /^marks must be like.*“pink: a1”\.\nmarks: z9 is off a board of 4\.\nmarks must name squares.*\nprobe must be one square\.$/,
  );
  assert.match((await figure(page)).alt, /Green: row 0, column 0\./);
});

test("Share turns the board into a diagram that is painted by clicking", async () => {
  const page = await open("?at=1");
  await press(page, "Share");
  await page.getByLabel("Make it a still diagram").click();
  await page.getByRole("combobox", { name: "Paint with" }).selectOption("green");
  for (const square of ["r2c3", "r2c4", "r3c3", "r3c3, Green"]) await press(page, square);
  await page.getByLabel("Caption").pressSequentially("Two left");
  await frames(page);
  const made = await open(await page.locator(".result textarea").inputValue());
  assert.match(
    (await figure(made)).alt,
    /A queen on row 0, column 0\. Green: row 1, column 2; row 1, column 3\. Two left$/,
  );
});

test("the whole tree counts what is visited on each level, and says when N is too large", async () => {
  const page = await post('mode="tree"');
  assert.match(
    await sentence(page),
    /Backtracking visits 60 of 340 nodes, skips 280, and finds 2 solutions/,
  );
  assert.deepEqual(
    (await figure(page)).texts.filter((text) => /\d\/\d/.test(text)),
    ["4/4", "16/16", "24/64", "16/256"],
  );
  await page.getByLabel("Strategy").selectOption("exhaustive");
  assert.match(await sentence(page), /visits 340 of 340/);
  await press(page, "5");
  assert.match(await sentence(page), /The tree of N=5 is too large/);
});

test("a locked exercise keeps its given queens, also in a link", async () => {
  const page = await post('mode="play" n="4" queens="b4" blocked="a1" locked');
  await cell(page, 1, 3).click();
  const again = await open(`embed.html?${new URLSearchParams(await view(page))}`);
  await cell(again, 0, 1).click();
  await shows(again, "cannot be changed");
  await cell(again, 3, 0).click({ button: "right" });
  await press(again, "Clear the board");
  const { queens, blocked } = await view(again);
  assert.deepEqual(
    [queens, blocked, await again.getByLabel("Board size, N").count()],
    ["b4", "a1", 0],
  );
});

test("less help gives less away", async () => {
  const attacks = await post('mode="play" n="4" queens="a4" help="attacks" counts hint');
  assert.equal(await sentence(attacks), "1 / 4 No queen is attacked so far.");
  assert.equal(await button(attacks, "Hint").or(button(attacks, "Finish it")).count(), 0);
  assert.doesNotMatch((await figure(attacks)).alt, /Numbers|solution/);
  await cell(attacks, 1, 1).click();
  await shows(attacks, "Two queens share a diagonal");

  const none = await post('mode="play" n="4" queens="a4 b3 c2" help="none"');
  assert.equal(await sentence(none), "3 / 4 Pick a square to place a queen.");
  assert.equal(await none.getByRole("gridcell", { name: /attacked|free/ }).count(), 0);
  await cell(none, 3, 3).click();
  await shows(none, "Two queens share a diagonal");
});

test("a table of some sizes has just those rows, in its figure too", async () => {
  const page = await post('mode="count" sizes="4-6" panels="table" controls="none"');
  const { texts } = await figure(page);
  assert.equal(texts.slice(0, 8).join(" "), "N Total 4 2 5 10 6 4");
  assert.equal((await page.locator("th, td").allTextContents()).join(" "), "N Total 4 2 5 10 6 4");
  assert.equal(await page.locator("svg, .caption").count(), 0);
  assert.ok(await page.locator(".list").evaluate((box) => box.scrollHeight <= box.clientHeight));
  const chart = await post('mode="count" panels="chart"');
  assert.deepEqual(
    [await chart.locator(".chart").count(), await chart.locator("table").count()],
    [1, 0],
  );
  await shows(
    await post('mode="count" sizes="4-23"'),
    "sizes must be two sizes in order, up to 22",
  );
});
