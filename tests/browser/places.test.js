// The standalone page: its first screen, and the ways between its places.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  button,
  choose,
  element,
  frames,
  goTo,
  press,
  REAL_CLOCK,
  shows,
  siteUnderTest,
  state,
  until,
  untilIdle,
} from "../support/browser.js";

import { range } from "../support/oracle.js";

const open = siteUnderTest();
const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** What each place draws. */
const PANELS = {
  Watch: [".stage canvas", ".found", ".listing", ".tree canvas"],
  Write: [".stage canvas", ".editor"],
  Solutions: [".stage canvas", ".gallery"],
  Compare: [".lane:first-child canvas", ".lane:last-child canvas", ".chart .plot > svg"],
  Count: [".chart .plot > svg", ".side .list"],
  Play: [".stage canvas"],
};

function isDrawn(selector) {
  const panel = document.querySelector("n-queens").shadowRoot.querySelector(selector);
  const { width, height } = panel?.getBoundingClientRect() ?? {};
  if (!(width > 200 && height > 80)) return false;
  const { textContent } = panel.firstElementChild?.shadowRoot ?? panel;
  if (panel.localName !== "canvas")
    return panel.querySelectorAll("path").length > 3 || textContent.length > 20;
  const { data } = panel.getContext("2d").getImageData(0, 0, panel.width, panel.height);
  return new Set(new Uint32Array(data.buffer)).size > 10;
}

for (const from of Object.keys(PANELS)) {
  test(`coming from ${from}, every other place has each of its panels drawn`, async () => {
    const page = await open("?n=5&at=0", LAPTOP);
    for (const to of Object.keys(PANELS).filter((to) => to !== from)) {
      await goTo(page, from);
      await goTo(page, to);
      for (const selector of PANELS[to]) await until(page, isDrawn, selector);
    }
  });
}

test("the first screen states the puzzle, has few controls, and leads to the lessons", async () => {
  const page = await open("?at=40", LAPTOP);
  await shows(page, "Place 4 queens");
  await shows(page, "No two may share a row, a column or a diagonal.");
  await page.getByRole("tree").waitFor();
  await page.getByRole("listbox").waitFor();
  assert.equal(await page.getByRole("tab").count(), 0);
  const controls = page.locator('a, button, select, input, [tabindex="0"]');
  const inPicker = await page.locator(".size > :not(i)").count();
  assert.ok((await controls.count()) - inPicker + 1 <= 18);
  await press(page, "Test and call stack");
  await shows(page, "solve row=0 col=2");
  await shows(page, "safe(row, col):");
  await press(page, "8");
  assert.equal((await state(page)).n, 8);
  await page.getByRole("link", { name: "Start learning" }).click();
  await page.getByRole("heading", { name: "The puzzle" }).waitFor();
});

test("Write opens on the editor, and then as it was left", async () => {
  const page = await open("?at=0");
  await goTo(page, "Write");
  await button(page, "Run").waitFor();
  assert.match(page.url(), /mode=check#program$/);
  await press(page, "Paste output instead");
  await goTo(page, "Watch");
  assert.doesNotMatch(page.url(), /#/);
  await goTo(page, "Write");
  await page.locator("textarea").waitFor();
  assert.match(page.url(), /mode=check$/);
});

test("Space and the arrows work as soon as the page opens, and after a click on N", async () => {
  const page = await open("?at=5");
  const isPlaying = () => element(page, (queens) => "autoplay" in queens.view);
  await page.keyboard.press("ArrowRight");
  assert.equal((await state(page)).index, 6);
  await page.keyboard.press("Space");
  assert.ok(await isPlaying());
  await press(page, "6");
  await page.keyboard.press("Space");
  assert.ok(!(await isPlaying()));
});

test("Settings passes axe, has five speeds, and closes on Escape or a click elsewhere", async () => {
  const page = await open("?at=5");
  await press(page, "Settings");
  await page.getByLabel("Speed").waitFor();
  assert.equal(await page.getByLabel("Speed").locator("option").count(), 5);
  await assertAccessible(page);
  await page.getByLabel("Dots on free squares").click();
  assert.ok(await element(page, (queens) => queens.dots));
  await page.keyboard.press("Escape");
  await page.getByLabel("Speed").waitFor({ state: "detached" });
  await page.keyboard.press("Enter");
  await page.getByLabel("Speed").waitFor();
  await page.locator(".stage").click();
  await page.getByLabel("Speed").waitFor({ state: "detached" });
  await choose(page, "Speed", "5");
  assert.equal(await element(page, (queens) => queens.speed), 5);
});

test("in a lecture the type is large, and a clicker steps whatever has the focus", async () => {
  const page = await open.post("<n-queens></n-queens>", { ...LAPTOP, waits: true });
  await press(page, "Settings");
  await press(page, "Full screen");
  await page.locator(".stack").waitFor();
  for (const selector of [".sentence", ".line", ".variables dd", ".stack dd"]) {
    const size = await page
      .locator(selector)
      .first()
      .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
    assert.ok(size >= (selector === ".sentence" ? 22 : 18), `${selector}: ${size}`);
  }
  await press(page, "Settings");
  const controls = [
    page.getByLabel("Strategy"),
    page.getByLabel("Language"),
    page.getByLabel("Timeline"),
    page.getByLabel("Board size, N"),
    page.getByRole("tab", { name: "Code" }),
    null,
  ];
  for (const [place, control] of controls.entries()) {
    await (control?.focus() ?? page.evaluate(() => document.activeElement.blur()));
    for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
    assert.deepEqual(await element(page, (queens) => queens.view), { n: "4", at: `${place + 1}` });
  }
});

test("Finish it can be stopped", async () => {
  const page = await open("?mode=play&n=32", REAL_CLOCK);
  // With this corner blocked, the search runs for longer than anyone would wait.
  const corner = range(14).flatMap((row) => range(15).map((col) => [row, col]));
  await element(page, (queens, blocked) => Object.assign(queens, { blocked }).ready, corner);
  await press(page, "Finish it");
  await shows(page, "Looking for a solution");
  await press(page, "Stop");
  await button(page, "Finish it").waitFor();
  assert.equal(await element(page, (queens) => queens.queens), null);
});

test("an element far from the screen gives its pixels back, and draws again when it is near", async () => {
  const tag = '<n-queens at="31" style="margin-bottom:300vh"></n-queens>';
  const page = await open.post(tag, { waits: true });
  await until(page, isDrawn, ".tree canvas");
  await untilIdle(page);
  await page.evaluate(() => scrollTo(0, 1800));
  await until(page, () =>
    [...document.querySelector("n-queens").shadowRoot.querySelectorAll("canvas")].every(
      ({ width }) => width === 0,
    ),
  );
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page, 4);
  for (const selector of [".stage canvas", ".tree canvas"]) await until(page, isDrawn, selector);
});
