import assert from "node:assert/strict";
import { test } from "node:test";
import { format, init, solve } from "n-queens";
import {
  deliver,
  element,
  frames,
  press,
  sentence,
  shows,
  siteUnderTest,
  state,
  until,
  untilDone,
  untilIdle,
} from "../support/browser.js";

const open = siteUnderTest();
await init();

const EIGHT = [0, 4, 7, 5, 2, 6, 1, 3];
const cell = (page, row, col) => page.getByRole("row").nth(row).getByRole("gridcell").nth(col);
const position = (page) =>
  element(page, (queens) => [queens.getAttribute("queens"), queens.getAttribute("blocked")]);
const SOLVED = { en: /Solved!.*class 1 of 12, which has 8 members/, ko: /성공!.*12개 중 1번째/ };

async function openWithBox(path, options) {
  const page = await open(path, options);
  assert.equal(await page.locator("textarea").count(), 0);
  await page.getByRole("button", { name: /Paste a board|판 붙여 넣기/ }).click();
  return page;
}

async function centre(page, row, col) {
  const { x, y, width, height } = await cell(page, row, col).boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const lang of ["en", "ko"]) {
  test(`N=8 is solved by touch at 375 px, in ${lang}`, async () => {
    const page = await open(`?mode=play&n=8&lang=${lang}`, {
      hasTouch: true,
      isMobile: true,
      viewport: { width: 375, height: 667 },
    });
    for (const [row, col] of EIGHT.entries())
      await page.touchscreen.tap(...(await centre(page, row, col)));
    await shows(page, SOLVED[lang]);
  });

  test(`N=8 is solved by keyboard alone, in ${lang}`, async () => {
    const page = await open(`embed.html?mode=play&n=8&lang=${lang}`);
    await page.locator(".size input").press("Tab");
    for (const col of EIGHT) {
      for (const key of ["Home", ...Array(col).fill("ArrowRight"), "Enter", "ArrowDown"])
        await page.keyboard.press(key);
    }
    await shows(page, SOLVED[lang]);
  });

  test(`a mistake planted in all of N=12's grids is found, in ${lang}`, async () => {
    const solutions = [...solve(12)];
    const lost = solutions.splice(5000, 1, solutions[17])[0];
    solutions[9000] = [...solutions[9000].slice(0, 11), solutions[9000][0]];
    const page = await openWithBox(`?mode=play&lang=${lang}`);
    await deliver(
      page,
      "paste",
      solutions
        .map((solution, i) => `Solution ${i + 1}:\r\n${format(solution, "grid")}\r\n`)
        .join("\r\n"),
    );
    await shows(
      page,
      lang === "en" ? "1 invalid, 1 repeated, 2 missing." : "틀린 판 1개, 중복 1개, 빠진 해 2개",
    );
    const findings = await page.locator(".report button").allTextContents();
    assert.match(
      findings[0],
      lang === "en"
        ? /^Board 9,001, line 126,002: Two queens share a column: \(row 0, .* and \(row 11, /
        : /^9,001번째 판.*같은 열에/,
    );
    assert.match(findings[1], /5,001.*18/);
    assert.ok(findings[2].endsWith(format(lost)));
    assert.match(await sentence(page), /12 \/ 12/);
  });
}

test("moves are counted, undone, redone and kept in the address", async () => {
  const page = await open("?mode=play&n=8");
  await shows(page, "92 solutions contain this position.");
  await cell(page, 0, 0).click();
  await shows(page, "4 solutions contain");
  await page.mouse.move(...(await centre(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, 0, 3)), { steps: 4 });
  await page.mouse.up();
  await shows(page, "18 solutions contain");
  await cell(page, 7, 7).click({ button: "right" });
  await cell(page, 0, 3).press("Shift+ArrowLeft");
  assert.deepEqual(await position(page), ["c8", "h1"]);
  await page.keyboard.press("Control+z");
  await press(page, "Undo");
  assert.deepEqual(await position(page), ["d8", null]);
  await press(page, "Redo");
  await cell(page, 7, 7).click();
  await shows(page, "That square is blocked.");
  await cell(page, 2, 1).click();
  await shows(page, "Two queens share a diagonal: (row 0, column 3) and (row 2, column 1).");
  await until(page, () => location.search.includes("queens=d8+b6&blocked=h1"));
});

test("each free square shows the solutions through it", async () => {
  const page = await open("?mode=play&n=8&counts");
  await untilIdle(page);
  const labels = await page
    .getByRole("row")
    .first()
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  assert.deepEqual(
    labels.map((label) => Number(label.split(", ").at(-1))),
    [4, 8, 16, 18, 18, 16, 8, 4],
  );
});

test("hints lead out of a dead end and on to a solution", async () => {
  const page = await open("?mode=play&n=6&queens=a6+c5+f4");
  await shows(page, "no solution contains this position");
  for (let moves = 0; !/Solved/.test(await sentence(page)); moves++) {
    assert.ok(moves < 9);
    await press(page, "Hint");
    await shows(page, /leads to|take back|have to go/);
    const [, row, col] = (await sentence(page)).match(/row (\d), column (\d)/);
    await cell(page, Number(row), Number(col)).click();
  }
  await shows(await open("?mode=play&n=3"), "This board has no solution");
});

test("a large position is finished, and a small one watched", async () => {
  const large = await open("?mode=play&n=32&queens=af1");
  await shows(large, "At least one solution");
  await press(large, "Finish it");
  await shows(large, /Solved!.*symmetry class of/);
  assert.match((await position(large))[0], /\baf1$/);

  const page = await open("embed.html?mode=play&queens=..Q./..../..../*...&speed=max");
  await press(page, "Watch from here");
  await untilDone(page);
  assert.deepEqual([(await state(page)).queens, (await state(page)).solutions], [[[0, 2]], 1]);
  await press(page, "Edit the board");
  await shows(page, "1 solution contains");
});

test("a square off the board in an attribute is named", async () => {
  await shows(await open("?mode=play&n=4&queens=(0,9)"), "queens: Line 1: 9 is off a board of 4.");
});

test("ambiguous text keeps the text and the board until a switch settles it", async () => {
  const page = await openWithBox("?mode=play&n=5&queens=a1");
  await page.locator("textarea").fill("[1, 2, 1, 2]");
  await shows(page, "Line 1: the numbers could be 0-based or 1-based");
  assert.deepEqual(
    [await page.locator("textarea").inputValue(), await position(page)],
    ["[1, 2, 1, 2]", ["a1", null]],
  );
  await page.getByLabel("Counting").selectOption("1");
  await page.getByLabel("Direction").selectOption("column");
  await shows(page, "Read 1 board of N=4 as: List, from 1, by column.");
  assert.deepEqual(await position(page), ["a4 c4 b3 d3", null]);
});

test("a dropped UTF-16 file is read, and its solution copied in another notation", async () => {
  const page = await openWithBox("?mode=play", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await deliver(page, "drop", [...Buffer.from("\ufeff해 1: 2 4 1 3\r\n", "utf16le")]);
  await shows(page, "The text is a solution.");
  await page.getByLabel("Notation").selectOption("fen");
  await frames(page);
  await press(page, "Copy");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "1Q2/3Q/Q3/2Q1");
});

test("nothing, a count and a lone square are not solved boards", async () => {
  const page = await openWithBox("?mode=play&n=8");
  for (const text of ["[]", "0", "(0, 0)", "[0, -1, -1, -1]"]) {
    await page.locator("textarea").fill(text);
    await shows(page, /is wrong|not a solution/);
    assert.doesNotMatch(await sentence(page), /Solved/);
    await press(page, "Clear");
  }
});
