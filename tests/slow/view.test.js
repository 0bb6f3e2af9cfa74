// What is shared is what is on screen: after any actions, `view` makes the same element again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, LONG_FRAMES, siteUnderTest, untilIdle } from "../support/browser.js";
import { randomNumbers } from "../support/oracle.js";

const open = siteUnderTest();
const ACTIONS = 12;

const STARTS = [
  'n="5"',
  'n="5" strategy="min-conflicts" lang="ko"',
  'mode="solutions" n="6"',
  'mode="solutions" n="8" blocked="a8" unique',
  'mode="compare" n="4"',
  'mode="play" n="6"',
  'mode="play" n="5" queens="a5 c4" counts',
  'mode="play" n="5" queens="a5" locked help="attacks"',
  'mode="count"',
  'n="100"',
];

/** These leave the element, change the size of its board, or take longer with each press. */
const LEFT_ALONE = /Full screen|전체 화면|Paste a board|Copy|복사|Download|Count N|Resume/;

async function act(page, random) {
  const controls = page
    .locator("n-queens")
    .first()
    .locator(
      'button:not([aria-disabled], .fit-screen), select, [type="range"], [role="gridcell"], [role="option"]',
    )
    .filter({ visible: true, hasNotText: LEFT_ALONE });
  const count = await controls.count();
  if (count === 0) return;
  const control = controls.nth(random(count));
  const { options, max } = await control.evaluate(({ options, max }) => ({
    options: options?.length,
    max,
  }));
  if (options) await control.selectOption({ index: random(options) });
  else if (max) await control.fill(`${random(Number(max) + 1)}`);
  else await control.click({ force: true });
  // A warning about a refused action is no part of the view, and goes with the next key.
  await page.keyboard.press("Shift");
  await element(page, async (queens) => {
    await queens.ready;
    if ("autoplay" in queens.view) queens.pause();
  });
}

/** Runs in the page. Its lists are left out, since they hold what lies ahead too. */
async function compareWithCopy(queens) {
  const both = [queens, queens.nextElementSibling];
  const all = (one, selector) => [...one.shadowRoot.querySelectorAll(selector)];
  const [shown, again] = await Promise.all(
    both.map(async (one) => {
      const figure = await one.figure("svg");
      return {
        view: one.view,
        text: all(one, ".caption, .stage, .stats").map((part) => part.textContent),
        figure: await figure.text(),
        alt: figure.alt,
      };
    }),
  );
  const [board, boardAgain] = both.map((one) =>
    all(one, ".stage canvas").map((canvas) => canvas.toDataURL()),
  );
  return { shown, again, hasSameBoard: `${board}` === `${boardAgain}` };
}

for (const [seed, attributes] of STARTS.entries()) {
  test(`after any actions on ${attributes}, a new element from its view shows the same`, async () => {
    const page = await open.post(`<n-queens ${attributes}></n-queens>`, {
      ...LONG_FRAMES,
      waits: true,
      reducedMotion: "reduce",
      viewport: { width: 900, height: 1400 },
    });
    // The controls change while a count or a search is still under way.
    await untilIdle(page);
    const random = randomNumbers(seed + Number(process.env.SEED ?? 1));
    for (let action = 0; action < ACTIONS; action++) {
      await act(page, random);
      await element(page, (queens) => {
        const copy = document.createElement("n-queens");
        for (const [name, text] of Object.entries(queens.view)) copy.setAttribute(name, text);
        queens.nextElementSibling?.remove();
        queens.after(copy);
        return copy.ready;
      });
      await untilIdle(page);
      const { shown, again, hasSameBoard } = await element(page, compareWithCopy);
      assert.deepEqual(again, shown);
      assert.ok(hasSameBoard, `the boards of ${JSON.stringify(shown.view)} differ`);
    }
  });
}
