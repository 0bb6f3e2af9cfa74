// Diagrams, the whole tree, and exercises.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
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
  const { texts } = await figure(await post('mode="count" sizes="4-6"'));
  assert.equal(texts.slice(0, 12).join(" "), "N Total Unique 4 2 1 5 10 2 6 4 1");
  await shows(
    await post('mode="count" sizes="4-23"'),
    "sizes must be two sizes in order, up to 22",
  );
});
