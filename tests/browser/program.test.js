// Programs in each shape that learners write, right and with each mistake.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertAccessible,
  assertFits,
  element,
  frames,
  press,
  sentence,
  shows,
  siteUnderTest,
  state,
} from "../support/browser.js";
import {
  editor,
  Faults,
  program,
  run,
  sharedProgramTab,
  TIMELESS,
  type,
} from "../support/programs.js";

const open = siteUnderTest();

/** Each with how it gets N, and the solutions in its replay. */
const RIGHT = [
  ["array.py", /standard input/, 92],
  ["flags.py", /standard input/, 92],
  ["promising.py", /constant 8 on line 19/, 92],
  ["first-by-column.py", /^Valid, but not all of them: 1 of the 92.*constant 8 on line 1\./, 1],
  ["leetcode.py", /calling Solution\(\)\.solveNQueens\(8\)/, 92],
  ["bits.py", /an argument/, 92],
  ["generator.py", /constant 8/, 92],
  ["expression.py", /standard input/, 92],
  ["last-row.py", /no call for the last queen/, 0],
  ["half.py", /standard input/, 46],
  ["class.py", /constant 8/, 92],
  ["cases.py", /only test case/, 92],
  [["array.py", "print(count)", "print(count)\ninput('Press Enter')"], /Enter answered/, 92],
  [
    ["judge.js", "const input", "<script>\nconst path = require('path'), input"],
    /standard input/,
    92,
  ],
  ["permutations.py", /only its output was checked/, null],
  ["judge.js", /standard input/, 92],
  ["readline.js", /standard input/, 92],
  ["leetcode.js", /calling solveNQueens\(8\)/, 92],
  ["entry.js", /an argument/, 92],
  ["stack.js", /constant 8.*only its output was checked/, null],
];

test("right programs are called right, and replayed if they recurse", async () => {
  const page = await sharedProgramTab(open, 8);
  const faults = new Faults();
  for (const [source, way, solutions] of RIGHT) {
    const [name, ...edits] = [source].flat();
    await faults.note(name, async () => {
      const { text, report } = await run(page, program(name, ...edits));
      assert.match(text, solutions === 1 ? /^Valid/ : /^(N=8: All c|C)orrect/);
      assert.match(text, way);
      const language = name.endsWith(".py") ? "python" : "javascript";
      assert.deepEqual(report.program, { language, replayed: solutions !== null, wrong: null });
      const end = await element(page, (queens) => queens.seek(Infinity));
      assert.equal(end?.solutions ?? null, solutions);
    });
  }
  faults.assertNone();
});

const DIAGONAL = "abs(board[r] - col) == row - r";
const UNDO = "a[j] = b[i + j] = c[i - j + N - 1] = False";
/** Each with the smallest N at which it fails, its first wrong square and the sentence there. */
const WRONG = {
  "no-column-check": [
    ["array.py", "board[r] == col or ", ""],
    2,
    [1, 0],
    /Line 19 accepted this queen, but the queen in row 0 attacks her along this column/,
  ],
  "no-diagonal-check": [["array.py", ` or ${DIAGONAL}`, ""], 2, [1, 1], /along this diagonal/],
  "one-diagonal": [["array.py", DIAGONAL, "col - board[r] == row - r"], 2, [1, 0], /accepted/],
  "previous-row-only": [
    ["array.py", "range(row):", "range(row)[-1:]:"],
    3,
    [2, 0],
    /row 0 attacks/,
  ],
  "absolute-difference": [
    [
      "flags.py",
      "c[i - j + N - 1])",
      "c[abs(i - j)])",
      "c[i - j + N - 1] = T",
      "c[abs(i - j)] = T",
      "c[i - j + N - 1] = F",
      "c[abs(i - j)] = F",
    ],
    4,
    [2, 0],
    /Row 2, column 0 is safe/,
  ],
  "last-row-unchecked": [
    ["last-row.py", "if safe(", "if row == n - 1 or safe("],
    2,
    [1, 0],
    /counted untested/,
  ],
  "no-undo": [["flags.py", UNDO, "pass"], 4, [1, 2], /never taken back: the variable a keeps/],
  "half an undo": [
    ["leetcode.py", " falling.remove(r - c)", ""],
    4,
    [1, 2],
    /variable falling keeps/,
  ],
  "no undo on a board": [
    ["leetcode.js", 'board[row][col] = ".";', "", "board.every(", "board.slice(0, row).every("],
    4,
    [1, 2],
    /variable board keeps/,
  ],
  "self-check": [
    [
      "array.py",
      "range(row):",
      "range(row + 1):",
      "if safe(",
      "board[row] = col\n        if safe(",
    ],
    1,
    null,
    /0 is wrong/,
  ],
  "short-loop": [["judge.js", "i < N;", "i < N - 1;"], 1, [0, 0], /never tried/],
  "a count that stops at the first": [
    ["array.py", "solve(row + 1)", "solve(row + 1)\n            if count: return"],
    4,
    [0, 2],
    /never tried/,
  ],
  "shared-board": [
    [
      "entry.js",
      "[...this.at]",
      "this.at",
      "console.log(solution);\n}",
      "(solver.all ??= []).push(solution);\n}\nconsole.log(solver.all);",
    ],
    4,
    null,
    /one board is stored many times/,
  ],
  "a faulty promising": [
    ["promising.py", "abs(col[i] - col[k])", "col[k] - col[i]"],
    3,
    [1, 1],
    /row 1 attacks/,
  ],
  "by column": [
    ["first-by-column.py", "r == row or ", ""],
    2,
    [0, 1],
    /queen in column 0 attacks her along this row/,
  ],
};

test("wrong programs are shown at their first wrong moment", async () => {
  const page = await sharedProgramTab(open, 6);
  const faults = new Faults();
  for (const [name, [source, n, square, why]] of Object.entries(WRONG)) {
    await faults.note(name, async () => {
      const { text, report } = await run(page, program(...source));
      assert.equal(report.correct, false);
      assert.match(square ? await sentence(page) : text, why);
      assert.deepEqual(report.program.wrong, square && { row: square[0], col: square[1] }, text);
      if (square) assert.equal((await state(page)).n, n);
    });
  }
  faults.assertNone();
});

test("the replay lights the line, shows the variables, and goes back", async () => {
  const page = await open("?mode=check&n=4#program", TIMELESS);
  await run(page, program("judge.js"));
  await shows(page, /Yours17.*Backtracking17/);
  await element(page, (queens) => queens.seek(2));
  assert.match(await sentence(page), /Line 16 goes on with a queen on row 1, column 2/);
  assert.equal((await page.locator(".cm-line[aria-current]").textContent()).trim(), "dfs(row + 1)");
  assert.match(
    await page.locator(".own-variables").textContent(),
    /i = 2.*queens = \[\[0, 0\], \[1, 2\]\]/,
  );
  await press(page, "Step back");
  assert.deepEqual((await state(page)).queens, [[0, 0]]);
  await page.getByRole("treeitem", { name: /^row 3, column 1/ }).click();
  assert.equal((await state(page)).queens.length, 4);
});

test("a constant is changed only when the reader asks", async () => {
  const page = await open("?mode=check&n=6#program", TIMELESS);
  assert.equal((await run(page, program("stack.js"))).report.sizes[0].n, 8);
  assert.equal((await run(page, null, "Change it to 6")).report.sizes[0].n, 6);
  assert.match(await editor(page).textContent(), /^const SIZE = 6;/);
});

test("the starter's fault is found on a phone in Korean, and the draft survives a reload", async () => {
  const page = await open("?mode=check&lang=ko", {
    ...TIMELESS,
    viewport: { width: 375, height: 667 },
  });
  await page.getByRole("tab", { name: "프로그램" }).click();
  await page.getByLabel("예제").selectOption("fault");
  await run(page, null, "실행");
  assert.match(await sentence(page), /1행 2열의 퀸을 거두지 않습니다.*differences/);
  await assertFits(page);
  await assertAccessible(page);
  await page.reload();
  assert.match(await editor(page).textContent(), /sums\.remove/);
  assert.equal(await page.locator("iframe, .outcome .title").count(), 0);
});

test("a C program is replayed from the log that our line makes it print", async (context) => {
  const page = await open("?mode=check&n=5#program", TIMELESS);
  for (const [code, name] of [
    ["public class Main { public static void main(String[] a) {} }", "Java"],
    ["#include <iostream>\nint main() {}", "C++"],
    [program("queens.c"), "C"],
  ]) {
    await type(page, code);
    await shows(page, `${name} cannot be compiled here.`);
  }
  const line = await page.locator(".log code").textContent();
  const folder = mkdtempSync(join(tmpdir(), "n-queens-log-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const input = program("queens.c", "place(row + 1);", `${line} place(row + 1);`);
  execFileSync("cc", ["-x", "c", "-o", join(folder, "queens"), "-"], { input });
  const log = execFileSync(join(folder, "queens"), { input: "5", encoding: "utf8" });
  await page.getByLabel("Paste the log").fill(log);
  await frames(page);
  const { text, report } = await run(page);
  assert.match(text, /23 is wrong/);
  assert.deepEqual(report.program, { language: "c", replayed: true, wrong: { row: 2, col: 1 } });
});
