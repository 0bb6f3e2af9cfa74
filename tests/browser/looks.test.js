import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  element,
  frames,
  siteUnderTest,
  state,
  untilIdle,
} from "../support/browser.js";

const open = siteUnderTest();
const tab = (name) => `panels=${name}+array+output+code+tree+stats`;
const VIEWS = [
  "n=8&at=17868",
  `n=8&at=990&code=rust&${tab("code")}`,
  `n=4&at=45&${tab("tree")}`,
  `n=32&at=3000000&strategy=bitmask&by=column&${tab("tree")}`,
  "n=8&at=10&strategy=min-conflicts",
  "n=6&at=11&strategy=flags&panels=code&code=java",
  "mode=diagram&n=5&queens=b4&probe&rays",
  "mode=tree",
  "n=4&at=7&strategy=exhaustive&panels=stats&controls=player",
  "n=abc&at=0",
  "mode=compare&n=6&at=200",
  "mode=solutions&n=8&unique&at=10",
  "mode=count&at=0",
  "n=1000000",
  "mode=play&n=8&counts&queens=a8+e7&blocked=h1",
  "mode=play&queens=2413",
];

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["ko", "dark"],
]) {
  test(`every view passes axe and fits each screen, in ${lang} and ${colorScheme}`, async () => {
    for (const view of VIEWS) {
      const page = await open(`?${view}&lang=${lang}`, { colorScheme });
      await assertAccessible(page);
      for (const [width, height] of [
        [1280, 800],
        [680, 480],
        [375, 667],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        await frames(page, 4);
        await assertFits(page);
        const controls = await page.locator(".controls").boundingBox();
        if (!view.includes("abc"))
          assert.ok(controls.y + controls.height <= height, `${view} at ${width}`);
      }
      await open.leave(page);
    }
  });
}

test("the canvas has one pixel for each of the screen's", async () => {
  for (const deviceScaleFactor of [2, 3]) {
    const page = await open("?at=5", { deviceScaleFactor, viewport: { width: 375, height: 667 } });
    const ratios = await page
      .locator(".stage canvas")
      .evaluate((canvas) => [
        canvas.width / canvas.clientWidth,
        canvas.height / canvas.clientHeight,
      ]);
    assert.deepEqual(ratios, [deviceScaleFactor, deviceScaleFactor]);
  }
});

const pictureOf = (page) => page.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());

test("the board follows the colour scheme, and a page's own colours", async () => {
  const page = await open("?at=5");
  const light = await pictureOf(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await frames(page, 4);
  assert.notEqual(await pictureOf(page), light);
  await element(page, (queens) => queens.setAttribute("theme", "light"));
  await frames(page);
  assert.equal(await pictureOf(page), light);
  await element(page, (queens) => {
    queens.style.setProperty("--nq-queen", "rebeccapurple");
    return queens.seek(5);
  });
  await frames(page);
  assert.notEqual(await pictureOf(page), light);
});

for (const [reducedMotion, moves] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`with motion set to ${reducedMotion}, it ${moves ? "plays and queens move" : "waits and nothing moves"}`, async () => {
    const page = await open("", { reducedMotion });
    assert.equal(await element(page, (queens) => "autoplay" in queens.view), moves);
    await element(page, (queens) => queens.seek(0));
    await untilIdle(page);
    const first = await element(page, async (queens) => {
      queens.step();
      await window.waitFrames(1);
      return queens.shadowRoot.querySelector("canvas").toDataURL();
    });
    await untilIdle(page);
    assert.equal(first !== (await pictureOf(page)), moves);
  });
}

test("the keyboard drives the board, and its keys do not reach the host", async () => {
  const page = await open("embed.html");
  await page.evaluate(() => {
    window.leaked = [];
    addEventListener("keydown", ({ key }) => window.leaked.push(key));
  });
  await page.getByLabel("Board size, N").press("Tab");
  for (const [key, index] of [
    ["ArrowRight", 1],
    ["End", 78],
    ["ArrowLeft", 77],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    assert.equal((await state(page)).index, index);
  }
  await page.getByLabel("Timeline").press("ArrowRight");
  assert.equal((await state(page)).index, 1);
  await page.getByLabel("Board size, N").press("ArrowUp");
  assert.equal((await state(page)).n, 5);
  assert.deepEqual(await page.evaluate(() => window.leaked), ["Tab"]);
});

test("a screen reader gets the board and each step, but not a flood", async () => {
  const page = await open("embed.html?n=8&speed=50");
  await element(page, (queens) => queens.step());
  await frames(page);
  assert.match(await page.getByRole("status").textContent(), /^Choose: Row 0, column 0 is safe/);
  assert.equal(await page.getByRole("cell", { name: "row 0, column 0, queen" }).count(), 1);
  const announcements = await element(page, async (queens) => {
    let count = 0;
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => count++).observe(
      queens.shadowRoot.querySelector("[role=status]"),
      changes,
    );
    queens.play();
    while (queens.state.index < 40) await window.waitFrames(1);
    return count;
  });
  assert.equal(announcements, 0);
});
