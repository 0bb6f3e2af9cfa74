// The element as a script drives it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  element,
  LONG_FRAMES,
  siteUnderTest,
  state,
  until,
  untilIdle,
} from "../support/browser.js";

const open = siteUnderTest();

test("squares set as a property are read as squares", async () => {
  const page = await open("embed.html?n=4");
  const view = await element(
    page,
    (queens) =>
      Object.assign(queens, {
        queens: [
          [0, 1],
          [1, 0],
        ],
        blocked: [[1, 1]],
      }).view,
  );
  assert.deepEqual([view.queens, view.blocked], ["b4 a3", "b3"]);
});

test("stopping autoplay does not stop a seek that is set with it", async () => {
  const page = await open("embed.html?n=15&autoplay&speed=1", LONG_FRAMES);
  await element(page, (queens) => void Object.assign(queens, { autoplay: false, at: 200_000_000 }));
  await until(page, () => document.querySelector("n-queens").state.index === 200_000_000);
});

test("controls pressed straight after a change drive the new search", async () => {
  const page = await open("embed.html");
  await element(page, async (queens) => {
    queens.n = 5;
    await null;
    queens.shadowRoot.querySelector('[aria-label="Next step"]').click();
  });
  assert.deepEqual([(await state(page)).n, (await state(page)).index], [5, 1]);
});

test("a range with nothing to play stands still", async () => {
  for (const range of ["5-5", "100-200"])
    await untilIdle(await open(`embed.html?range=${range}&autoplay`));
});

test("compare mode tells each solution once", async () => {
  const page = await open("embed.html?mode=compare&speed=500");
  const numbers = await element(page, async (queens) => {
    const numbers = [];
    queens.addEventListener("solution", ({ detail }) => numbers.push(detail.number));
    queens.play();
    await new Promise((resolve) => queens.addEventListener("done", resolve));
    return numbers;
  });
  assert.deepEqual(numbers, [1, 2]);
});

test("a figure waits for what it shows", async () => {
  const page = await open("embed.html", LONG_FRAMES);
  const altOf = (view) =>
    element(
      page,
      async (queens, view) => (await Object.assign(queens, view).figure("svg")).alt,
      view,
    );
  assert.match(await altOf({ n: 300_000 }), /Checked/);
  assert.match(
    await altOf({ n: 13, mode: "solutions", at: 70_000 }),
    /Solution 70,000: Turns and mirrors/,
  );
});

test("it keeps its place when moved, even to another document, and refuses work when removed", async () => {
  const page = await open("embed.html?at=9");
  const outcome = await element(page, async (queens) => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.contentDocument.body.append(queens);
    await null;
    const { display } = getComputedStyle(queens.shadowRoot.querySelector(".frame"));
    const moved = [queens.state.index, display];
    queens.remove();
    return [...moved, await queens.seek(1).catch(String), await queens.figure("svg").catch(String)];
  });
  assert.deepEqual(outcome, [
    9,
    "grid",
    ...Array(2).fill("Error: <n-queens> is not in a document"),
  ]);
});
