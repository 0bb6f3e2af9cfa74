// Write's screen: the skeleton, the editor, the phone, and the log of a Java program.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  frames,
  press,
  sentence,
  shows,
  siteUnderTest,
} from "../support/browser.js";
import { codeIn, editor, program, run, TIMELESS, type } from "../support/programs.js";

const open = siteUnderTest();
const PAGE = "?mode=check&n=5#program";

test("it opens on a skeleton, which follows the language and is told that it does nothing yet", async () => {
  const page = await open(PAGE, TIMELESS);
  assert.match(await codeIn(page), /def solve\(row\):\n.*\n {4}return 0/);
  await page.getByLabel("Language").selectOption("javascript");
  assert.match(await codeIn(page), /function solve\(row\)/);
  assert.match((await run(page)).text, /^Nothing to judge yet/);
  assert.equal(await page.locator(".sizes, .cm-line.fault").count(), 0);
});

test("Enter keeps the file's own indentation", async () => {
  const page = await open(PAGE);
  await editor(page).waitFor();
  for (const unit of ["\t", "  ", "    "]) {
    const start = `def f():\n${unit}x = 1`;
    await type(page, start);
    await page.keyboard.type("\nif x:\ny = 2\nz = 3");
    assert.equal(
      await codeIn(page),
      `${start}\n${unit}if x:\n${unit}${unit}y = 2\n${unit}${unit}z = 3`,
    );
  }
});

test("the starter's fault is found on a phone in Korean, and the draft survives a reload", async () => {
  const viewport = { width: 375, height: 667 };
  const page = await open("?mode=check&lang=ko", { ...TIMELESS, viewport });
  await press(page, "프로그램 작성하기");
  await page.getByLabel("시작 코드").selectOption("fault");
  await run(page, null, "실행");
  assert.match(await sentence(page), /1행 2열.*differences/);
  const { y, height } = await page.locator(".outcome").boundingBox();
  assert.ok(y >= -1 && y + height <= viewport.height, "the verdict is in view");
  await assertFits(page);
  await assertAccessible(page);
  await page.reload();
  assert.match(await codeIn(page), /sums\.remove/);
  assert.equal(await page.locator("iframe, .outcome .title").count(), 0);
});

const skip = !process.env.CI && spawnSync("javac", ["-version"]).error && "there is no javac";

test("a Java program is replayed from its own log, and from no other", {
  skip,
}, async (context) => {
  const page = await open(PAGE, {
    ...TIMELESS,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const folder = mkdtempSync(join(tmpdir(), "n-queens-log-"));
  context.after(() => rmSync(folder, { recursive: true }));
  async function logOf(code, n) {
    await type(page, code);
    await shows(page, "Java cannot be compiled here.");
    await page.locator(".log button").first().click();
    const file = join(folder, "Main.java");
    writeFileSync(file, await page.evaluate(() => navigator.clipboard.readText()));
    const log = execFileSync("java", [file], { input: `${n}`, encoding: "utf8" });
    await page.getByLabel("Paste the log").fill(log);
    await frames(page);
  }
  // It goes by column, its `if` has no braces, and its boards end with no newline.
  await logOf(program("Main.java"), 6);
  const right = await run(page);
  assert.match(right.text, /^Right for N=6, the only size tried.*all 4 solutions/);
  assert.deepEqual([right.report.program.language, right.report.program.replayed], ["java", true]);

  const faulty = program("Main.java", "rows[c] == row || ", "");
  assert.match((await run(page, faulty)).text, /another version of the program/);
  await logOf(faulty, 4);
  assert.deepEqual((await run(page)).report.program.wrong, { row: 0, col: 1, lines: [7, 11] });
  assert.match(await sentence(page), /queen in column 0 attacks her along this row/);
});
