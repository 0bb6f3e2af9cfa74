import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  choose,
  element,
  frames,
  LONG_FRAMES,
  press,
  pressInSettings,
  sentence,
  shows,
  siteUnderTest,
  state,
  until,
  untilDone,
  untilIdle,
} from "../support/browser.js";

const open = siteUnderTest();
const index = async (page) => (await state(page)).index;
const sizeField = (page) => page.getByLabel("Board size, N");

async function typeSize(page, text) {
  await sizeField(page).fill(text);
  await sizeField(page).press("Enter");
  await frames(page);
}

test("it opens on N=4, playing, and N=8 runs to its 92 solutions", async () => {
  const page = await open();
  await until(page, () => document.querySelector("n-queens").state.index > 1);
  assert.equal((await state(page)).n, 4);
  await typeSize(page, "8");
  await choose(page, "Speed", "Max");
  await untilDone(page);
  assert.match(await sentence(page), /92 solutions/);
  assert.deepEqual(await page.locator("[data-counter]").allTextContents(), [
    "92",
    "15,720",
    "2,056",
    "17,868",
  ]);
  await shows(page, "[ 7 3 0 2 5 1 6 4 ]");
});

test("each control goes where it says", async () => {
  const page = await open("?n=4&at=0");
  const expected = [
    ["Next step", 1],
    ["Next backtrack", 9],
    ["Next solution", 31],
    ["Step back", 30],
    ["Reset", 0],
  ];
  for (const [name, step] of expected) {
    await (/step/i.test(name) ? press : pressInSettings)(page, name);
    assert.equal(await index(page), step, name);
  }
  const { x, y, width, height } = await page.getByLabel("Timeline").boundingBox();
  await page.mouse.move(x + 7, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 5 });
  await page.mouse.up();
  assert.equal(await index(page), 39);
  await page.getByText("[ 1 3 0 2 ]").click();
  assert.equal(await index(page), 31);
});

test("a sentence names the phase and the reason", async () => {
  const page = await open("?n=4&at=11");
  assert.equal(
    await sentence(page),
    "Check Row 2, column 0 is attacked by the queen in row 0: the same column.",
  );
  await element(page, (queens) => queens.seek(7));
  assert.match(await sentence(page), /2 rows apart, 2 columns apart/);
  for (const [n, result] of [
    /empty board.*1 solution/,
    /lone queen/,
    /no solution.*2×2/,
    /no solution.*3×3/,
  ].entries()) {
    await typeSize(page, `${n}`);
    await element(page, (queens) => queens.seek(Infinity));
    assert.match(await sentence(page), result);
  }
});

test("Play five times, Reset and Play, and a new N mid-run leave one run", async () => {
  const page = await open("?n=8&at=0&speed=20");
  await press(page, "Settings");
  await button(page, "Reset").waitFor();
  const indices = await element(page, async (queens) => {
    for (let i = 0; i < 5; i++) queens.play();
    [...queens.shadowRoot.querySelectorAll("button")]
      .find((one) => one.textContent === "Reset")
      .click();
    queens.play();
    await window.waitFrames(5);
    queens.n = 6;
    await window.waitFrames(3);
    const seen = [];
    queens.addEventListener("step", ({ detail }) => seen.push([detail.n, detail.index]));
    while (seen.length < 8) await window.waitFrames(1);
    queens.pause();
    return seen;
  });
  assert.ok(indices.every(([n, step], i) => n === 6 && (i === 0 || step > indices[i - 1][1])));
  const stoppedAt = await index(page);
  await untilIdle(page);
  assert.equal(await index(page), stoppedAt);
});

for (const query of ["n=16&speed=max", "n=32&speed=max", "n=32&at=9000000000000000"]) {
  test(`?${query} keeps drawing frames, and can be stopped`, async () => {
    const page = await open(`?${query}`);
    const before = await index(page);
    await frames(page, 10);
    assert.ok((await index(page)) > before);
    await press(page, "Pause");
    const stoppedAt = await index(page);
    await untilIdle(page);
    assert.equal(await index(page), stoppedAt);
  });
}

test("the lists stay light with hundreds of thousands of solutions", async () => {
  const page = await open("?n=14&speed=max&panels=output", LONG_FRAMES);
  await untilDone(page);
  await shows(page, "Total: 365,596 solutions");
  assert.ok((await page.locator("[role=option]").count()) < 50);
  await page.locator(".tiles").evaluate((list) => list.scrollTo(0, 0));
  await page.getByText("[ 0 2 4 6 11 9 12 3 13 8 1 5 7 10 ]").click();
  assert.equal((await state(page)).tried, 26_495);
});

test("a bad N, typed or in the address, names the range and keeps the board", async () => {
  const page = await open("?n=6&at=20");
  for (const bad of ["", "-1", "2.5", "abc", "10000001", "<b>x</b>"]) {
    await typeSize(page, bad);
    assert.match(
      await page.getByRole("alert").textContent(),
      /N must be a whole number from 0 to \d/,
    );
    assert.equal(await sizeField(page).inputValue(), bad);
    assert.deepEqual([(await state(page)).n, await index(page)], [6, 20]);

    const linked = await open(`?n=${encodeURIComponent(bad)}&at=0`);
    const message = await linked.getByRole("alert").textContent();
    assert.ok(message.startsWith("N must be a whole number from 0 to") && message.includes(bad));
    assert.equal((await state(linked)).n, 4);
    await open.leave(linked);
  }
});

test("a step past the end is said to be so", async () => {
  await shows(
    await open("?n=4&at=500"),
    "There is no step 500 here, so this is the nearest: step 78.",
  );
});

test("the address holds the view, and reloading restores it", async () => {
  const page = await open();
  await typeSize(page, "6");
  await choose(page, "Strategy", "fewest-choices");
  await choose(page, "Labels", "1");
  await choose(page, "Direction", "column");
  await page.setViewportSize({ width: 700, height: 500 });
  await page.getByRole("tab", { name: "Tree" }).click();
  await pressInSettings(page, "Next solution");
  await untilIdle(page);
  const before = [await state(page), await sentence(page)];
  await page.reload();
  await element(page, (queens) => queens.ready);
  await untilIdle(page);
  assert.deepEqual([await state(page), await sentence(page)], before);
  assert.equal(await page.getByRole("tab", { selected: true }).textContent(), "Tree");
});

test("the address cannot set attributes that are not the element's own", async () => {
  const page = await open("?at=0&onclick=x&style=display:none&hidden");
  assert.deepEqual(await element(page, (queens) => queens.getAttributeNames()), ["class", "at"]);
});

test("events report each step, solution and the end", async () => {
  const page = await open("embed.html?n=8&speed=max");
  const seen = await element(page, async (queens) => {
    const solutions = [];
    const steps = [queens.step()];
    queens.addEventListener("solution", ({ detail }) => solutions.push(detail));
    queens.play();
    const { detail } = await new Promise((resolve) => queens.addEventListener("done", resolve));
    return { steps, first: solutions[0], count: solutions.length, end: detail.index };
  });
  assert.deepEqual(seen, {
    steps: [{ index: 1, kind: "place", row: 0, col: 0 }],
    first: { index: 982, kind: "solution", solution: [0, 4, 7, 5, 2, 6, 1, 3], number: 1 },
    count: 92,
    end: 17_868,
  });
  assert.equal(await button(page, "Next step").getAttribute("aria-disabled"), "true");
});

test("an element that is off screen or removed uses no frames", async () => {
  const page = await open("?n=20&speed=100");
  await element(page, (queens) => queens.style.setProperty("margin-top", "300vh"));
  await untilIdle(page);
  const hiddenAt = await index(page);
  await element(page, (queens) => queens.style.removeProperty("margin-top"));
  await until(page, (step) => document.querySelector("n-queens").state.index > step, hiddenAt);
  await element(page, (queens) => queens.remove());
  await untilIdle(page);
});
