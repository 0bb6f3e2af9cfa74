// What was typed, painted or placed is still there after the reader has looked elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  choose,
  element,
  frames,
  goTo,
  press,
  shows,
  siteUnderTest,
  until,
} from "../support/browser.js";

const open = siteUnderTest();

async function watchFromHere(options) {
  const page = await open("?mode=play&n=8&queens=a8&blocked=h1", options);
  await press(page, "Watch from here");
  await until(page, () => !location.search.includes("mode"));
  return page;
}

async function positionInPlay(page) {
  await goTo(page, "Play");
  const { mode, queens, blocked } = await element(page, (queens) => queens.view);
  return [mode, queens, blocked];
}

test("Play's position survives Watch from here and a reload, or a new tab", async () => {
  const page = await watchFromHere();
  const copy = await open(page.url());
  await page.reload();
  for (const one of [page, copy]) assert.deepEqual(await positionInPlay(one), ["play", "a8", "h1"]);
});

test("Play's position survives a reload in a mode that does not show it", async () => {
  const page = await watchFromHere();
  await goTo(page, "Write");
  await page.reload();
  assert.deepEqual(await positionInPlay(page), ["play", "a8", "h1"]);
});

const LISTING = "def go(t):\n  for i in range(n):\n    p[t] = i\n    go(t + 1)\n    forget(i)";

const dialog = (page) => page.getByRole("dialog");
const listing = (page) => page.getByLabel("Paste your listing");
const openTag = (page) => dialog(page).getByRole("tab", { name: "Tag" }).click();

async function snippet(page) {
  await frames(page, 3);
  return page.locator(".result textarea").inputValue();
}

async function close(page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** Share, with a caption and a listing whose last line is marked by hand. */
async function author(options) {
  const page = await open("?at=2", options);
  await press(page, "Share");
  await openTag(page);
  await page.getByLabel("Caption").fill("Look here");
  await page.getByText("Use your own code").click();
  await listing(page).fill(LISTING);
  await page.getByRole("combobox", { name: "Click the lines that" }).selectOption("undo");
  await page.getByRole("button", { name: /^5 forget/ }).click();
  return page;
}

test("Share is as it was left after Escape", async () => {
  const page = await author();
  await page.getByLabel("Controls").selectOption("player");
  await dialog(page).getByRole("button", { name: "Next step" }).click();
  const made = await snippet(page);
  assert.match(made, /at="3" caption="Look here" controls="player".*undo:5.*forget/s);
  await close(page);
  await press(page, "Share");
  assert.equal(await snippet(page), made);
});

test("the caption, the listing and its marks outlast another moment and a reload", async () => {
  const page = await author();
  await close(page);
  await press(page, "Next step");
  for (const between of [() => {}, () => page.reload()]) {
    await between();
    await element(page, (queens) => queens.ready);
    await press(page, "Share");
    await openTag(page);
    assert.match(await snippet(page), /at="3" caption="Look here".*undo:5/);
    assert.equal(await listing(page).inputValue(), LISTING);
    assert.ok(await listing(page).isVisible());
    await close(page);
  }
  await page.goto(`${open.url}?at=2&caption=Theirs`);
  await press(page, "Share");
  assert.match(await snippet(page), /caption=Theirs/);
});

test("a line marked by hand stays marked while the listing is edited", async () => {
  const page = await author();
  await listing(page).press("Control+End");
  await page.keyboard.type(" # back");
  assert.match(await snippet(page), /recurse:4 undo:5/);
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("n = 4\n");
  assert.match(await snippet(page), /recurse:5 undo:6/);
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await page.keyboard.press("Control+z");
  assert.match(await snippet(page), /recurse:5 undo:6/);
});

test("the caption outlasts another N, another strategy, and being too long", async () => {
  const page = await author();
  await dialog(page).getByRole("button", { name: "5", exact: true }).click();
  assert.match(await snippet(page), /n="5" caption="Look here"/);
  await choose(dialog(page), "Strategy", "bitmask");
  assert.match(await snippet(page), /strategy="bitmask" caption="Look here"/);
  const long = "x".repeat(301);
  await page.getByLabel("Caption").fill(long);
  await page.getByLabel("Theme").selectOption("dark");
  await shows(page, /caption must be .*300/);
  assert.equal(await page.getByLabel("Caption").inputValue(), long);
});

test("a painting outlasts unticking, another N and a reload, until it is erased", async () => {
  const page = await open("?at=1");
  const tick = () => page.getByLabel("Make it a still diagram").click();
  await press(page, "Share");
  await tick();
  const bare = await snippet(page);
  await press(page, "r4c2");
  await page.getByRole("combobox", { name: "Paint with" }).selectOption("green");
  await press(page, "r2c3");
  await page.getByLabel("Lines of attack").click();
  const painted = await snippet(page);
  assert.match(painted, /marks=green.*rays.*queens=a4\+b1/);
  await tick();
  assert.doesNotMatch(await snippet(page), /marks|queens=/);
  for (const [name, expected] of [
    ["5", /n=5&mode=diagram&lang=en$/],
    ["4", /marks=green/],
  ]) {
    await dialog(page).getByRole("button", { name, exact: true }).click();
    await tick();
    assert.match(await snippet(page), expected);
    await tick();
  }
  await page.reload();
  await element(page, (queens) => queens.ready);
  await press(page, "Share");
  await tick();
  assert.equal(await snippet(page), painted);
  page.once("dialog", (question) => question.accept());
  await button(page, "Erase the painting").click();
  assert.equal(await snippet(page), bare);
});

test("what is painted over a linked diagram outlasts a reload", async () => {
  const page = await open("?mode=diagram&n=4&queens=a4");
  await press(page, "Share");
  await press(page, "r4c2");
  await page.reload();
  await element(page, (queens) => queens.ready);
  await press(page, "Share");
  assert.match(await snippet(page), /queens=a4\+b1/);
});

test("where storage refuses, Share says so, and keeps the work while the page is open", async () => {
  const refuse = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  };
  const page = await author({ setUp: (page) => page.addInitScript(refuse) });
  await shows(page, "This browser will not keep your caption");
  await close(page);
  await press(page, "Next step");
  await press(page, "Share");
  await openTag(page);
  assert.match(await snippet(page), /caption="Look here".*undo:5/);
});
