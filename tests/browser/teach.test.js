import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Search, solve } from "n-queens";
import {
  element,
  frames,
  LONG_FRAMES,
  press,
  pressInSettings,
  sentence,
  shows,
  siteUnderTest,
  state,
  untilIdle,
} from "../support/browser.js";

const open = siteUnderTest();
await init();

test("the code panel lights the line and the clause, and copies a clean program", async () => {
  const page = await open("?n=4&at=7&panels=code&code=python", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  assert.match(await page.locator(".line[aria-current]").textContent(), /if safe\(row, col\)/);
  assert.equal(await page.locator(".test mark").textContent(), "col - board[r] == row - r");
  assert.equal(
    await page.locator(".verdict").textContent(),
    "col - board[r] == row - r 2 - 0 == 2 - 0 is true",
  );
  assert.deepEqual(await page.locator(".stack dd").allTextContents(), [
    "solve row=2 col=2",
    "solve row=1 col=2",
    "solve row=0 col=0",
  ]);
  await shows(page, "board = [0 2 None None]");
  await press(page, "Copy");
  await shows(page, "Copied");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /^N = 4\n[^@{$]*print\(solutions\)\n$/,
  );
});

test("each of N=4's sixty nodes goes to its own step", async () => {
  const page = await open("?n=4&at=0&panels=tree", { viewport: { width: 375, height: 1000 } });
  const nodes = page.getByRole("treeitem");
  assert.equal(await nodes.count(), 60);
  for (let i = 0; i < 60; i += 1) {
    const { x, y, width, height } = await nodes.nth(i).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    assert.equal((await state(page)).tried, i + 1);
  }
});

test("the tree's window can be walked by keyboard, and a branch skipped", async () => {
  const page = await open("?n=8&at=1&panels=tree");
  const walk = [
    ["ArrowRight", [0, 1]],
    ["ArrowDown", [1, 0]],
    ["ArrowRight", [1, 1]],
    ["ArrowUp", [0, 1]],
    ["ArrowLeft", [0, 0]],
  ];
  for (const [key, square] of walk) {
    await page.getByRole("tree").press(key);
    await frames(page, 3);
    const { step } = await state(page);
    assert.deepEqual([step.row, step.col], square, key);
  }
  await pressInSettings(page, "Skip this branch");
  const { step, solutions, tried } = await state(page);
  assert.deepEqual([step.kind, step.row, step.col, solutions], ["remove", 0, 0, 4]);
  const name = `row 0, column 0: led to a solution: ${(tried - 1).toLocaleString("en")} tried and 4 solutions under it`;
  assert.equal(await page.getByRole("treeitem", { name }).count(), 1);
});

test("every strategy steps with every panel, in both languages", async () => {
  const page = await open("embed.html");
  for (const strategy of [
    "backtracking",
    "exhaustive",
    "bitmask",
    "fewest-choices",
    "min-conflicts",
  ]) {
    for (const [n, lang, panels] of [
      [4, "en", "code"],
      [4, "ko", "tree"],
      [8, "ko", "code"],
      [8, "en", "tree"],
    ]) {
      const search = new Search(n, { strategy });
      for (const at of [1, 5, 9]) {
        await element(page, (queens, view) => Object.assign(queens, view).ready, {
          strategy,
          n,
          lang,
          panels,
          at,
        });
        assert.match(await sentence(page), lang === "ko" ? /니다\.$/ : /^[ -~]+\.$/);
        assert.deepEqual(await state(page), search.seek(at));
      }
    }
  }
});

test("compare mode runs both to the end, and labels the figures from a formula", async () => {
  const page = await open("?mode=compare&n=4&speed=max");
  await shows(
    page,
    "Backtracking tried 60 squares; Exhaustive search tried 340, or 5.7 times as many.",
  );
  await untilIdle(page);
  const figures = await page.locator("ul.unseen li").allTextContents();
  assert.match(figures[0], /N=8: 15,720;/);
  assert.match(figures[1], /N=8: 19,173,960; N=9: 435,848,049 \(by formula\)/);
});

const queensShown = async (page) => {
  const cells = await page
    .getByRole("cell", { name: "queen" })
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return cells.map((label) => Number(label.match(/column (\d+)/)[1]));
};

test("solutions mode jumps to any of N=14's solutions with a small DOM", async () => {
  const page = await open("?mode=solutions&n=14&at=365596", LONG_FRAMES);
  await shows(page, /^365,596 solutions$/);
  await page.getByLabel("Number").fill("200000");
  await page.getByLabel("Number").press("Enter");
  await untilIdle(page);
  const solutions = solve(14);
  for (let i = 1; i < 200_000; i++) solutions.next();
  assert.deepEqual(await queensShown(page), solutions.next().value);
  assert.match(
    await page.getByRole("listbox").getByRole("option", { selected: true }).textContent(),
    /200,000/,
  );
  assert.ok((await page.getByRole("option").count()) < 60);
});

test("folding N=8 gives twelve classes, and a member is reached by its turn", async () => {
  const page = await open("?mode=solutions&n=8");
  await press(page, "Fold by symmetry");
  await shows(page, "92 solutions in 12 classes");
  assert.equal(await page.getByRole("option", { name: "×4" }).count(), 1);
  const before = await queensShown(page);
  await press(page, "The same solution, turned 90° clockwise.");
  await untilIdle(page);
  assert.deepEqual(
    await queensShown(page),
    before.map((_, col) => 7 - before.indexOf(col)),
  );
});

test("the page follows the browser's language, and its switch keeps the moment", async () => {
  const page = await open("?n=4&at=31", { locale: "ko-KR" });
  assert.match(await sentence(page), /첫 번째 해입니다/);
  await press(page, "English");
  assert.match(await sentence(page), /solution 1\./);
  assert.equal(await page.locator("html").getAttribute("lang"), "en");
});
