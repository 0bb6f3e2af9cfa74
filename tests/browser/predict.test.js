// Predict mode: the reader makes the search's moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  button,
  element,
  frames,
  press,
  sentence,
  siteUnderTest,
  state,
} from "../support/browser.js";

const open = siteUnderTest();

/** The squares of the moves to the first solution of N=4. */
const MOVES = "00 12 12 13 21 21 13 00 01 13 20 32".split(" ").map((move) => [...move].map(Number));

async function post(attributes, options) {
  const prepare = () => {
    window.grades = [];
    addEventListener("graded", ({ detail }) => window.grades.push(detail));
  };
  const page = await open.post(`<n-queens mode="predict" ${attributes}></n-queens>`, {
    prepare,
    ...options,
  });
  await element(page, (queens) => queens.ready);
  await frames(page, 3);
  return page;
}

const cell = (page, row, col) =>
  page.getByRole("gridcell", { name: new RegExp(`^row ${row}, column ${col}`) });
const grades = (page) => page.evaluate(() => window.grades);

test("each wrong move gets its reason, and the exercise is graded once", async () => {
  const page = await post("", { script: "n-queens.core.js" });
  const wrong = {
    0: [0, 1, /safe, but an earlier one comes first/],
    1: [0, 0, /row 1 is not used up yet/],
    2: [2, 1, /queen in row 1 attacks that square along a diagonal/],
    3: [1, 2, /has been tried already/],
    4: [3, 0, /at work in row 2/],
    5: [0, 0, /she is not the newest/],
  };
  for (const [place, move] of MOVES.entries()) {
    if (place in wrong) {
      const { index } = await state(page);
      await cell(page, ...wrong[place]).click();
      assert.match(await sentence(page), wrong[place][2]);
      assert.equal((await state(page)).index, index);
    }
    assert.deepEqual(await grades(page), []);
    await (place === 7 ? button(page, "Show me") : cell(page, ...move)).click();
  }
  assert.match(
    await sentence(page),
    /That is a solution\. You made 11 of 12 moves, with 6 mistakes/,
  );
  await cell(page, 3, 2).click();
  assert.deepEqual(await grades(page), [{ moves: 12, mistakes: 6, shown: 1 }]);
  await press(page, "Start again");
  assert.deepEqual((await state(page)).queens, []);
});

test("nothing gives the move away, whatever the other attributes ask for", async () => {
  const page = await post('dots autoplay at="20" strategy="bitmask" caption="Your turn."');
  await cell(page, 0, 0).click();
  assert.match(await sentence(page), /Your turn\.$/);
  assert.equal((await state(page)).index, 1);
  assert.equal(await page.getByRole("gridcell", { name: /free|attacked/ }).count(), 0);
  assert.equal(
    await page.locator('[role="treeitem"], [role="slider"], input[type="range"]').count(),
    0,
  );
  await cell(page, 1, 0).click();
  assert.match(await sentence(page), /attacks that square along a column/);
});

test("it works by keyboard, by column and from 1, with given queens and blocked squares", async () => {
  const page = await post('n="4" by="column" base="1" queens="r2c4" blocked="r1c1"');
  await cell(page, 1, 1).focus();
  await page.keyboard.press("Enter");
  assert.match(await sentence(page), /blocked/);
  for (const keys of [
    "ArrowDown Enter",
    "ArrowUp ArrowRight ArrowRight Space",
    "End ArrowDown ArrowDown Enter",
  ])
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.deepEqual(await grades(page), [{ moves: 3, mistakes: 1, shown: 0 }]);
});

test("it keeps to a range, and ends where there is no solution", async () => {
  for (const [attributes, moves, ending] of [
    ['range="solution:1-solution:2"', 8, /That is a solution/],
    ['range="2-9"', 2, /last move of this exercise/],
    ['n="3"', 10, /there is no solution/],
  ]) {
    const page = await post(attributes);
    for (let i = 0; i < moves; i++) await press(page, "Show me");
    assert.match(await sentence(page), ending);
    assert.deepEqual(await grades(page), [{ moves, mistakes: 0, shown: moves }]);
    await open.leave(page);
  }
});

test("a range that begins at a dead end does not show that it is one", async () => {
  const page = await post('range="deadend:1-deadend:2"');
  const drawn = async (page) =>
    (await element(page, async (queens) => (await queens.figure("svg")).text())).match(
      /<path[^>]*>/g,
    );
  // At step 4 the same two queens stand, and the search has not looked at the next row yet.
  const unknown = await drawn(await post('range="4-deadend:2"'));
  assert.deepEqual(
    (await drawn(page)).filter((path) => !unknown.includes(path)),
    [],
  );
  assert.equal(await page.getByRole("group", { name: "N" }).count(), 0);
});

test("it works by touch on the narrowest phone, in Korean", async () => {
  const page = await open("?mode=predict&lang=ko", {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
  });
  for (const place of [0, 6, 9]) await page.getByRole("gridcell").nth(place).tap();
  assert.match(await sentence(page), /1행의 퀸과 같은 대각선/);
  await assertFits(page);
  await assertAccessible(page);
});
