// Mouse, keyboard and finger.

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
  state,
  until,
  untilIdle,
} from "../support/browser.js";
import { range } from "../support/oracle.js";

const open = siteUnderTest();
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
const DEVICES = { mouse: {}, finger: PHONE };
const view = (page) => element(page, (queens) => queens.view);

async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses, moves and lets go, with a finger where the page has touch. */
async function drag(page, from, [right, down]) {
  const path = range(11).map((i) => ({
    x: from.x + (right * i) / 10,
    y: from.y + (down * i) / 10,
  }));
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) {
    const device = await page.context().newCDPSession(page);
    for (const [i, point] of [...path, null].entries()) {
      const type = i === 0 ? "touchStart" : point ? "touchMove" : "touchEnd";
      await device.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
      await frames(page, 1);
    }
    return;
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const { x, y } of path) await page.mouse.move(x, y);
  await page.mouse.up();
}

for (const [name, device] of Object.entries(DEVICES)) {
  const pick = (locator) => (device.hasTouch ? locator.tap() : locator.click());

  test(`${name}: what is typed into the N field replaces its number`, async () => {
    const page = await open("?n=8&at=0", device);
    await pick(page.getByLabel("Board size, N"));
    await page.keyboard.type("4\n");
    assert.equal((await view(page)).n, "4");
  });

  test(`${name}: the address has the step as soon as a drag on the timeline ends`, async () => {
    const page = await open("?n=6&at=0", device);
    await untilIdle(page);
    await page.evaluate(() =>
      addEventListener("pointerup", () => {
        window.onRelease = [location.search, document.querySelector("n-queens").view.at];
      }),
    );
    await drag(page, await centreOf(page.getByLabel("Timeline")), [60, 0]);
    const [query, at] = await page.evaluate(() => window.onRelease);
    assert.ok(at > 500, at);
    assert.equal(new URLSearchParams(query).get("at"), at);
  });

  test(`${name}: a queen that is dragged off the board is let go`, async () => {
    const page = await open("?mode=play&n=4&queens=b4", device);
    await drag(page, await centreOf(page.getByRole("gridcell").nth(1)), [0, -110]);
    const after = (await view(page)).queens;
    await page.mouse.move(200, 300);
    await untilIdle(page);
    const fresh = await open(`?${new URLSearchParams(await view(page))}`, device);
    await untilIdle(fresh);
    const queensOf = (page) => element(page, async (queens) => (await queens.figure("svg")).text());
    assert.equal(await queensOf(page), await queensOf(fresh));
    await pick(page.getByRole("gridcell").nth(15));
    assert.equal((await view(page)).queens, [after, "d1"].filter(Boolean).join(" "));
  });

  test(`${name}: folding by symmetry keeps the board on show`, async () => {
    const page = await open("?mode=solutions&n=8&at=50", device);
    const board = async () =>
      (await element(page, async (one) => (await one.figure("svg")).alt)).match(
        /Queens on [^.]*/,
      )[0];
    const before = await board();
    for (const isFolded of [true, false]) {
      await pick(button(page, "Fold by symmetry"));
      await untilIdle(page);
      assert.deepEqual(["unique" in (await view(page)), await board()], [isFolded, before]);
    }
  });

  test(`${name}: a message about the address goes once the reader moves on`, async () => {
    const page = await open("?n=6&at=0&strategy=magic&queens=z9", device);
    assert.equal(await page.locator(".problems p").count(), 2);
    await pick(button(page, "8"));
    assert.equal(await page.locator(".problems").count(), 0);
  });
}

test("a swipe up scrolls the page, over the timeline and over the solutions", async () => {
  const parts = { 'n="6" at="9"': '[type="range"]', 'mode="solutions" n="9"': ".gallery" };
  for (const [attributes, selector] of Object.entries(parts)) {
    const post = `<n-queens ${attributes}></n-queens><div style="height:2000px"></div>`;
    const page = await open.post(post, { ...PHONE, waits: true });
    const from = await centreOf(page.locator(selector));
    const before = [await view(page), await page.evaluate(() => scrollY)];
    await drag(page, from, [0, -150]);
    await until(page, (top) => scrollY > top + 50, before[1]);
    assert.deepEqual(await view(page), before[0]);
    await open.leave(page);
  }
});

test("under a finger no field has text below 16 px, and all still fits", async () => {
  const narrow = { ...PHONE, viewport: { width: 320, height: 568 } };
  const queries = ["panels=code", "mode=play", "mode=solutions", "mode=compare", "lang=ko"];
  for (const query of queries) {
    const page = await open(`?at=1&${query}`, narrow);
    await assertFits(page);
    await page.getByRole("button", { name: /Share|공유/ }).tap();
    const sizes = await page
      .locator('select, textarea, [type="text"]')
      .evaluateAll((fields) =>
        fields.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
      );
    assert.ok(Math.min(...sizes) >= 16, `${query}: ${sizes}`);
    await open.leave(page);
  }
});

test("on a phone the iframe does not scroll, and its panels are one tap away", async () => {
  for (const query of [
    "n=8&at=900",
    "mode=play",
    "mode=solutions&n=8",
    "mode=count",
    "mode=compare",
  ]) {
    const page = await open(`embed.html?${query}`, {
      ...PHONE,
      viewport: { width: 343, height: 520 },
    });
    if (query === "mode=play") await button(page, "Paste a board").tap();
    for (const [pane, part] of [
      ["Panels", ".side"],
      ["Board", ".stage"],
    ]) {
      await page.getByRole("radio", { name: pane }).tap();
      assert.ok(await page.locator(part).isVisible());
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight),
        query,
      );
    }
    await open.leave(page);
  }
});

test("Next queen goes from queen to queen, on boards barely wider than the view", async () => {
  for (const n of [33, 50]) {
    const page = await open(`?n=${n}&zoom=8+0+0`);
    await shows(page, "Checked");
    const seen = new Set();
    for (let i = 0; i < n; i++) {
      await button(page, "Next queen").dispatchEvent("click");
      seen.add((await view(page)).zoom);
    }
    assert.ok(seen.size > n * 0.7, `${seen.size} places on a board of ${n}`);
    await open.leave(page);
  }
});

test("a list that the reader has scrolled stays there while solutions come", async () => {
  const page = await open("?n=9&at=20000");
  await untilIdle(page);
  await element(page, (queens) => Object.assign(queens, { speed: 1000 }).play());
  const list = page.locator(".tiles");
  await list.hover();
  await page.mouse.wheel(-50_000, 0);
  await until(
    page,
    () => document.querySelector("n-queens").shadowRoot.querySelector(".tiles").scrollLeft === 0,
  );
  const { solutions } = await state(page);
  await until(
    page,
    (count) => document.querySelector("n-queens").state.solutions > count + 2,
    solutions,
  );
  assert.equal(await list.evaluate(({ scrollLeft }) => scrollLeft), 0);
});

test("the lit line of a long listing is always in view", async () => {
  const page = await open("embed.html?code=c&panels=code+stats", {
    viewport: { width: 680, height: 480 },
  });
  for (const step of [1, 2, 9, 31, 32, 0]) {
    await element(page, (queens, step) => queens.seek(step), step);
    await frames(page);
    const [line, box] = await Promise.all(
      [".line[aria-current]", "pre"].map((part) => page.locator(part).first().boundingBox()),
    );
    assert.ok(
      line.y >= box.y - 1 && line.y + line.height <= box.y + box.height + 1,
      `step ${step}`,
    );
  }
});

test("an array is read exactly, and counts from 0", async () => {
  const page = await open.post('<n-queens mode="play" n="4"></n-queens>', { waits: true });
  const assign = (values) =>
    element(
      page,
      (queens, values) => Object.assign(queens, values).ready.then(() => queens.view),
      values,
    );
  const six = [
    [0, 0],
    [0, 3],
    [1, 1],
    [2, 2],
    [2, 3],
    [3, 3],
  ];
  assert.equal((await assign({ blocked: six })).blocked, "a4 d4 b3 c2 d2 d1");
  assert.equal((await assign({ blocked: null, queens: [[1, 4]] })).queens, undefined);
  await shows(page, "is off a board of 4");
  await assign({ queens: [[0.5, 1]] });
  await shows(page, "each square must be [row, col]");
  assert.equal((await assign({ n: 6, queens: "_ 3 _ _ _ _" })).queens, "d5");
});

test("a figure stops when its element is removed", async () => {
  const page = await open("embed.html?n=8&range=0-499");
  const outcome = await element(page, async (queens) => {
    let steps = 0;
    const onProgress = () => ++steps === 3 && queens.remove();
    const message = await queens.figure("gif", { onProgress }).catch((error) => error.message);
    return { message, stoppedAtOnce: steps <= 4 };
  });
  assert.deepEqual(outcome, {
    message: "<n-queens> was removed from its document",
    stoppedAtOnce: true,
  });
});

test("a hidden Play element does no work, and a crowded board opens", async () => {
  const hidden = await open.post('<n-queens mode="play" n="24" counts hidden></n-queens>', {
    waits: true,
  });
  await untilIdle(hidden);

  const page = await open("?mode=play&n=32");
  const queens = range(1024).map((i) => [Math.floor(i / 32), i % 32]);
  await element(page, (one, queens) => Object.assign(one, { queens }).ready, queens);
  assert.match(await sentence(page), /Two queens share a row/);
  await press(page, "Clear the board");
  await shows(page, "Pick a square");
});
