import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, frames, shows, siteUnderTest } from "../support/browser.js";

const open = siteUnderTest();

/** A moment in short: the last step, then the board. */
const summary = ({ step, queens, tried }) =>
  `${step.kind} ${step.kind === "solution" ? "" : `${step.row},${step.col} `}[${queens.map(([, col]) => col)}] ${tried}`;

const FIGURES = {
  first: "solution [1,3,0,2] 26",
  second: "solution [2,0,3,1] 38",
  empty: "solution [] 0",
  array: "solution [1,3,0,2] 26",
  diagonal: "reject 2,2 [0,2] 7",
  walk: "place 0,0 [0] 1",
  code: "reject 1,1 [0] 3",
};

/** The links in reading order: their English words, and what the text says they show. */
const LINKS = [
  ["a queen in the corner", "place 0,0 [0] 1"],
  ["column 2", "place 1,2 [0,2] 4"],
  ["the first dead end", "reject 2,3 [0,2] 8"],
  ["take that queen back", "remove 1,2 [0] 8"],
  ["try column 3", "place 1,3 [0,3] 9"],
  ["has room", "place 2,1 [0,3,1] 11"],
  ["the second dead end", "reject 3,3 [0,3,1] 15"],
  ["the corner queen goes too", "remove 0,0 [] 17"],
  ["the next square", "place 0,1 [1] 18"],
  ["the first solution", "solution [1,3,0,2] 26"],
  ["checks", "reject 1,1 [0] 3"],
  ["chooses", "place 1,2 [0,2] 4"],
  ["undoes", "remove 1,2 [0] 8"],
  ["reached the goal", "solution [1,3,0,2] 26"],
];

for (const [file, lang] of [
  ["tutorial.html", "en"],
  ["tutorial.ko.html", "ko"],
]) {
  test(`each figure of ${file} shows the step its text describes`, async () => {
    const page = await open(file, { viewport: { width: 320, height: 640 } });
    const stateOf = (id) =>
      page.locator(`#${id}`).evaluate((queens) => queens.ready.then(() => queens.state));
    const visit = async (id, text) => {
      await page.locator(`#${id}`).scrollIntoViewIfNeeded();
      await page.locator(`#${id}`).getByText(text).first().waitFor();
    };
    for (const [id, expected] of Object.entries(FIGURES))
      assert.equal(summary(await stateOf(id)), expected, id);

    const links = await page.locator("[data-n-queens]").all();
    for (const [i, [words, expected]] of LINKS.entries()) {
      if (lang === "en") assert.equal(await links[i].textContent(), words);
      await links[i].click();
      assert.equal(
        summary(await stateOf(await links[i].getAttribute("data-n-queens"))),
        expected,
        words,
      );
    }
    for (const [i, tried] of [60, 340].entries()) {
      await links[LINKS.length + i].click();
      await visit("race", new RegExp(`^${tried} tried · 2|^시도 ${tried} · 해 2`));
    }
    assert.equal(links.length, LINKS.length + 2);

    await visit("symmetry", /only 4 different|4개만/);
    await visit("exercise", /^1 solution contains|해는 1개입니다/);
    await visit("count", "73,712");
    await shows(page, "92");
    await frames(page);
    assert.equal(await page.getByRole("alert").count(), 0);
    await assertAccessible(page);
    await assertFits(page);
  });
}
