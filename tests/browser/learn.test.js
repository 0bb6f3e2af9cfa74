// The six lessons, from the puzzle to a fast solver.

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
} from "../support/browser.js";
import { codeIn, editor, run, TIMELESS, type } from "../support/programs.js";

const open = siteUnderTest();

const lessonsDone = (page) => page.locator(".learn nav .done").count();

async function arrive(page) {
  await page.locator("article h2").waitFor();
  await element(page, (queens) => queens.ready);
  await frames(page, 3);
}

async function goOn(page, done) {
  await page.locator("article .onward .primary").waitFor();
  assert.equal(await lessonsDone(page), done);
  await page.getByRole("link", { name: /^Next/ }).last().click();
  await page.waitForURL(done < 6 ? new RegExp(`lesson=${done + 1}`) : /#program/);
  if (done < 6) await arrive(page);
}

async function answerOf(page) {
  for (const hint of [1, 2, 3]) {
    assert.equal(await page.locator(".hints :is(p, pre)").count(), hint - 1);
    await press(page, `Hint ${hint} of 3`);
  }
  await press(page, "Show the answer");
  return page.locator(".hints pre").textContent();
}

for (const language of ["python", "javascript", "c"]) {
  test(`the whole path in ${language}, with wrong answers on the way`, async () => {
    const page = await open("?lesson=1", TIMELESS);
    await arrive(page);
    for (const place of [0, 7, 8, 14]) await page.getByRole("gridcell").nth(place).click();
    assert.equal(await lessonsDone(page), 0);
    for (const place of [0, 1]) await page.getByRole("gridcell").nth(place).click();
    await goOn(page, 1);

    for (const place of [0, 5, 6, 6, 7, 9, 9, 7, 0, 1, 7, 8, 14])
      await page.getByRole("gridcell").nth(place).click();
    assert.match(await sentence(page), /12 of 12 moves, with 1 mistake/);
    await goOn(page, 2);

    while (!(await page.locator('.tasks [role="img"]').count())) await press(page, "Next step");
    assert.equal(await page.locator(".stack dd").count(), 4);
    while ((await lessonsDone(page)) < 3) await press(page, "Next step");
    assert.equal(await page.locator(".stack dd").count(), 1);
    await goOn(page, 3);

    await page.getByLabel("Language").selectOption(language);
    const safe = (await answerOf(page)).replace(/\br\b/g, "above");
    const oneDiagonal = await run(page, safe.replace(/(Math\.)?abs/, ""));
    assert.match(
      oneDiagonal.text,
      /^Wrong on \d+ of 1,174 positionssafe\(\[0, 0, 0, 0\], 1, 1\) answers yes/,
    );
    assert.match(
      await sentence(page),
      /row 1, column 1: the queen in row 0 attacks her along this diagonal/,
    );
    assert.match(
      (await run(page, safe.replace("[above] ==", "[above] !== = "))).text,
      /^Not judgedLine \d/,
    );
    assert.equal(await lessonsDone(page), 3);
    assert.match((await run(page, safe)).text, /^Right on all 1,174 positions/);
    await goOn(page, 4);

    assert.ok((await codeIn(page)).includes(safe.trim()));
    assert.match((await run(page)).text, /^Nothing to judge yet/);
    const solver = (await answerOf(page)).replace(/\bcount\b/g, "ways");
    const early = await run(page, solver.replace(/row (===?) n/, "row $1 n - 1"));
    assert.match(early.text, /^Wrong for/);
    assert.match(await sentence(page), /taken as full here/);
    assert.match((await run(page, solver)).text, /^Right for all 8 sizes/);
    await goOn(page, 5);

    assert.equal(await codeIn(page), solver);
    assert.match(
      (await run(page)).text,
      /the aim is [\d,]+ steps or fewer.*Yours([\d,]+)Plain\1Flags/,
    );
    assert.equal(await lessonsDone(page), 5);
    // N=8 has 15,720 squares to try and 2,057 calls.
    assert.match((await run(page, await answerOf(page))).text, /It meets the aim.*Yours17,77\d/);
    await goOn(page, 6);
    assert.match(await codeIn(page), /def solve\(row\):\n.*\n {4}return 0/);
  });
}

test("a table of answers is no solver, and a test that breaks off is shown where it does", async () => {
  const page = await open("?lesson=5", TIMELESS);
  await page.getByLabel("Language").selectOption("javascript");
  const table = await run(page, "console.log([1, 0, 0, 2, 10, 4, 40, 92][prompt() - 1]);");
  assert.match(table.text, /too few steps/);
  await page.goto(`${open.url}?lesson=4`);
  assert.match((await run(page, "function isSafe() {}")).text, /no function called safe/);
  assert.match((await run(page, "function safe() {}")).text, /0, 0\) returns nothing/);
  const breaks =
    "function safe(board, row, col) {\nconsole.log('row', row);\nreturn row < 1 || nothing;\n}";
  assert.match(
    (await run(page, breaks)).text,
    /Line 3: ReferenceError.*safe\(\[0, 0, 0, 0\], 1, 0\).*row 1/s,
  );
  assert.equal(await lessonsDone(page), 0);
});

test("progress and code survive a reload and a second tab, and leave Write's draft alone", async () => {
  const a = await open("?mode=check#program", TIMELESS);
  await type(a, "mine = 1");
  await a.goto(`${open.url}?lesson=4`);
  await type(a, "in_python = 1");
  await a.getByLabel("Language").selectOption("c");
  await type(a, "int in_c;");
  const b = await a.context().newPage();
  await b.goto(`${open.url}?lesson=4`);
  assert.equal(await codeIn(b), "int in_c;");
  await type(b, "int in_b;");
  await b.goto(`${open.url}?lesson=2`);
  for (let i = 0; i < 12; i++) await button(b, "Show me").click();
  await a.locator(".learn nav .done").waitFor();

  await a.reload();
  assert.deepEqual([await codeIn(a), await lessonsDone(a)], ["int in_c;", 1]);
  await a.getByText("Your other drafts (1)").waitFor();
  await a.getByLabel("Language").selectOption("python");
  await frames(a);
  assert.equal(await codeIn(a), "in_python = 1");
  await a.getByRole("link", { name: "Write", exact: true }).click();
  await a.waitForURL(/#program/);
  assert.deepEqual([await codeIn(a), await a.locator(".drafts").count()], ["mine = 1", 0]);
});

test("what format 1 has stored opens whole", async () => {
  const stored = {
    "n-queens.learn.1.language": "javascript",
    "n-queens.learn.1.done.puzzle": "true",
    "n-queens.learn.1.done.test": "true",
    "n-queens.learn.1.passed.test.javascript": "const safe = () => 통과;",
    "n-queens.learn.1.code.fast.javascript.1-2":
      '{"code":"// 내 풀이","language":"javascript","time":1}',
  };
  const page = await open("?at=0");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.goto(`${open.url}?lesson=5`);
  assert.match(await codeIn(page), /^const safe = \(\) => 통과;/);
  assert.equal(await lessonsDone(page), 2);
  await page.goto(`${open.url}?lesson=6`);
  assert.equal(await codeIn(page), "// 내 풀이");
});

test("every lesson fits a phone and a laptop, in both languages, and is accessible", async () => {
  for (const lesson of [1, 2, 3, 4, 5, 6]) {
    const isPhone = lesson % 2 === 0;
    const viewport = isPhone ? { width: 320, height: 568 } : { width: 1366, height: 768 };
    const page = await open(`?lesson=${lesson}&lang=${isPhone ? "ko" : "en"}`, { viewport });
    await arrive(page);
    if (lesson > 3) await editor(page).waitFor();
    await assertFits(page);
    await assertAccessible(page);
    await press(page, isPhone ? "English" : "한국어");
    await page.locator("article h2", { hasText: isPhone ? /^[a-z ]+$/i : /[가-힣]/ }).waitFor();
    assert.match(page.url(), new RegExp(`\\?lesson=${lesson}&lang=${isPhone ? "en" : "ko"}$`));
    await open.leave(page);
  }
});

test("a lesson that does not exist is named, and the lessons and the tutorial link to each other", async () => {
  const page = await open("?lesson=<b>7");
  assert.match(await page.getByRole("alert").textContent(), /1 to 6, and there is no .<b>7./);
  await page.getByRole("link", { name: /one article/ }).click();
  await page.getByRole("link", { name: "Learn by doing" }).click();
  await page.getByRole("heading", { name: "The puzzle" }).waitFor();
});
