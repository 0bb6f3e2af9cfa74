// No program that the reader has written is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  frames,
  press,
  shows,
  siteUnderTest,
} from "../support/browser.js";
import { codeIn, editor, type } from "../support/programs.js";

const open = siteUnderTest();
const PAGE = "?mode=check&n=4#program";

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await editor(tab).waitFor();
  return tab;
}

/** The titles of the drafts on offer. */
async function offered(page) {
  await editor(page).waitFor();
  await frames(page);
  const closed = page.locator(".drafts:not([open]) summary");
  if (await closed.count()) await closed.click();
  await frames(page, 3);
  return page.locator(".draft code").allTextContents();
}

async function bringBack(page, title) {
  await offered(page);
  await page.getByRole("button", { name: title }).click();
  return codeIn(page);
}

async function pickStarter(page, name) {
  await page.getByRole("combobox", { name: "Start from" }).selectOption(name);
  await frames(page);
}

/** Runs in the page, as if the tab were asleep whenever another one writes. */
const missStorageEvents = () =>
  addEventListener("storage", (event) => event.stopImmediatePropagation());

for (const isTold of [true, false]) {
  const setUp = (page) => isTold || page.context().addInitScript(missStorageEvents);
  const how = isTold ? "" : ", though no storage event arrives";

  test(`a keystroke does not overwrite the program of a tab that has closed${how}`, async () => {
    const a = await open(PAGE, { setUp });
    await type(a, "a = 1");
    const b = await anotherTab(a);
    await type(b, "b = 2");
    await b.close();
    await a.keyboard.press("0");
    assert.deepEqual(await offered(a), ["b = 2"]);
    await a.reload();
    assert.equal(await codeIn(a), "a = 10");
    assert.equal(await bringBack(a, "b = 2"), "b = 2");
    assert.deepEqual(await offered(a), ["a = 10"]);
  });

  test(`two tabs that type in turn keep one draft each${how}`, async () => {
    const a = await open(PAGE, { setUp });
    await type(a, "a = ");
    const b = await anotherTab(a);
    await type(b, "b = ");
    for (const key of "123") for (const tab of [a, b]) await tab.keyboard.press(key);
    await a.reload();
    assert.equal(await codeIn(a), "a = 123");
    const c = await anotherTab(a);
    assert.deepEqual([await codeIn(c), await offered(c)], ["b = 123", ["a = 123"]]);
  });
}

test("the arrow keys go through the starters, and the draft is offered back, also after a reload", async () => {
  const page = await open(PAGE);
  await type(page, "mine = 1");
  await page.getByLabel("Language").selectOption("java");
  for (let i = 0; i < 4; i++) {
    await page.getByRole("combobox", { name: "Start from" }).press("ArrowDown");
    await frames(page);
  }
  assert.match(await codeIn(page), /sums\.remove/);
  assert.ok(await page.getByRole("button", { name: "mine = 1" }).isVisible());
  await page.reload();
  assert.deepEqual(await offered(page), ["mine = 1"]);
  assert.equal(await bringBack(page, "mine = 1"), "mine = 1");
  await shows(page, "Java cannot be compiled here.");
  await page.keyboard.press("Control+End");
  await page.keyboard.press("0");
  assert.equal(await codeIn(page), "mine = 10");
});

test("each edited starter is kept too, and is named by what was changed", async () => {
  const page = await open(PAGE, { viewport: { width: 375, height: 667 } });
  await type(page, "mine = 1");
  for (const [starter, line] of [
    ["python", "# first"],
    ["fault", "# second"],
  ]) {
    await pickStarter(page, starter);
    await editor(page).press("Control+End");
    await page.keyboard.insertText(line);
  }
  await pickStarter(page, "javascript");
  await page.reload();
  assert.deepEqual(await offered(page), ["# second", "# first", "mine = 1"]);
  await assertFits(page);
  await assertAccessible(page);
  assert.match(await bringBack(page, "# second"), /sums\.remove.*# second$/s);
});

test("a draft is deleted only once the reader confirms it", async () => {
  const page = await open(PAGE);
  await type(page, "mine = 1");
  await pickStarter(page, "python");
  for (const [answer, left] of [
    ["dismiss", ["mine = 1"]],
    ["accept", []],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await press(page, "Delete this draft");
    await page.reload();
    assert.deepEqual(await offered(page), left);
  }
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test("a draft that an earlier release stored opens whole, and stays as it is", async () => {
  const stored = String.raw`{"code":"# 내 풀이\ndef go(row):\n\tprint(\"\\\\\")\n","language":"cpp"}`;
  const code = '# 내 풀이\ndef go(row):\n\tprint("\\\\")\n';
  const page = await open("?at=0");
  await page.evaluate((stored) => localStorage.setItem("n-queens.program", stored), stored);
  await page.goto(open.url + PAGE);
  assert.equal(await codeIn(page), code);
  assert.equal(await page.getByLabel("Language").inputValue(), "cpp");
  await type(page, "later = 1");
  await page.reload();
  assert.equal(await codeIn(page), "later = 1");
  assert.equal(await bringBack(page, "# 내 풀이"), code);
  assert.equal(await page.evaluate(() => localStorage.getItem("n-queens.program")), stored);
});

/** Each runs in the page. */
const REFUSALS = {
  forbidden: () => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`where storage is ${name}, the reader is told, and still gets the draft back`, async () => {
    const page = await open(PAGE, { setUp: (page) => page.addInitScript(refuse) });
    await type(page, "mine = 1");
    await shows(page, "This browser will not keep the draft");
    await pickStarter(page, "javascript");
    assert.deepEqual(await offered(page), ["mine = 1"]);
    await shows(page, "This browser will not keep all your drafts");
    await shows(page, "1 line · not saved");
    assert.equal(await bringBack(page, "mine = 1"), "mine = 1");
  });
}
