// Programs in each shape that learners write, right and with each mistake.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, press, sentence, shows, siteUnderTest, state } from "../support/browser.js";
import {
  editor,
  Faults,
  gradesOf,
  program,
  run,
  sharedProgramTab,
  TIMELESS,
} from "../support/programs.js";

const open = siteUnderTest();

const after = (line, more) => [line, `${line}\n${more}`];
const before = (line, more) => [line, `${more}\n${line}`];

/** Each with how it gets N, and the solutions in its replay at N=8. */
const RIGHT = [
  ["array.py", /standard input/, 92],
  ["flags.py", /standard input/, 92],
  ["promising.py", /constant 8 on line 19/, 92],
  ["first-by-column.py", /1 valid solution, and not all.*constant 8 on line 1 /s, 1],
  [
    [
      "first-by-column.py",
      "N = 8",
      "N = 4",
      "[[0] * N for _ in range(N)]",
      `[${"[0, 0, 0, 0],\n".repeat(4)}]`,
    ],
    /constant 4 on line 1 /,
    1,
  ],
  ["leetcode.py", /calling Solution\(\)\.solveNQueens\(N\)/, 92],
  ["bits.py", /an argument/, 92],
  ["generator.py", /constant 8/, 92],
  ["expression.py", /standard input/, 92],
  ["last-row.py", /no call for the last queen/, 0],
  ["half.py", /standard input/, 46],
  ["class.py", /constant 8/, 92],
  [["class.py", "Puzzle(8).extend()", ""], /calling Puzzle\(N\)\.extend\(\)/, 92],
  ["cases.py", /only test case/, 92],
  [["array.py", ...after("print(count)", "input('Press Enter')")], /answered with Enter/, 92],
  [["array.py", ...before("board =", "limit = int(input('How many? '))")], /with “1”/, 92],
  [
    ["judge.js", "const input", "<script>\nconst path = require('path'), input"],
    /standard input/,
    92,
  ],
  ["permutations.py", /only its output was checked/, null],
  ["judge.js", /standard input/, 92],
  ["readline.js", /standard input/, 92],
  ["leetcode.js", /calling solveNQueens\(N\)/, 92],
  ["entry.js", /an argument/, 92],
  ["stack.js", /constant 8.*only its output was checked/, null],
];

test("right programs are called right at every size, and replayed if they recurse", async () => {
  const page = await sharedProgramTab(open, 8);
  const faults = new Faults();
  for (const [source, way, solutions] of RIGHT) {
    const [name, ...edits] = [source].flat();
    await faults.note(name, async () => {
      const { text, report } = await run(page, program(name, ...edits));
      assert.match(text, /^Right for all 8 sizes/);
      assert.match(text, way);
      assert.equal(report.correct, solutions !== 1);
      assert.deepEqual(report.program, {
        language: name.endsWith(".py") ? "python" : "javascript",
        sizes: [1, 2, 3, 4, 5, 6, 7, 8].map((n) => ({ n, verdict: "right" })),
        passed: true,
        replayed: solutions !== null,
        wrong: null,
        overflow: null,
      });
      const end = await element(page, (queens) => queens.seek(Infinity));
      assert.equal(end?.solutions ?? null, solutions);
    });
  }
  faults.assertNone();
});

/** What each adds to a right program. The order matters where one might spoil the next. */
const ORDINARY = [
  ["array.py", ...before("n =", "import sys\nsys.stdout.reconfigure(encoding='utf-8')")],
  ["flags.py", "print(answer)", "sys.stdout.buffer.write(b'%d' % answer)"],
  ["array.py", ...after("print(count)", "open('out.txt', 'w').write(f'{count} boards')")],
  ["array.py", "solve(row + 1)", "print('trying', row, col); solve(row + 1)"],
  ["array.py", ...after("print(count)", "import builtins\nbuiltins.abs = lambda x: 0")],
  ["array.py", ...before("n =", "import logging\nlogging.basicConfig(level=50)")],
  [
    "array.py",
    "print(count)",
    "import logging, sys\nlogging.basicConfig(level=20, stream=sys.stdout, format='%(message)s')\nlogging.info(count)",
  ],
  ["leetcode.py", "result = []", "result, unused = [], defaultdict(deque)"],
  [
    "leetcode.py",
    ...after(
      "return result",
      "import unittest\nclass Test(unittest.TestCase):\n    def test_4(self):\n        self.assertEqual(len(Solution().solveNQueens(4)), 2)\nunittest.main()",
    ),
  ],
  [
    "judge.js",
    "dfs(0)\nconsole.log(count)",
    "setTimeout((it) => console.log(count * it), 20, 1)\nsetTimeout(dfs, 10, 0)",
  ],
  [
    "judge.js",
    "dfs(0)\nconsole.log(count)",
    `async function main() {
      const start = process.hrtime()
      await new Promise((go) => setTimeout(go, 5000))
      dfs(0)
      require("assert").ok(process.hrtime(start)[0] >= 0)
      console.log(count)
    }
    main()`,
  ],
];

test("ordinary programs run as they do at home, and each starts clean", async () => {
  const page = await sharedProgramTab(open, 6);
  const faults = new Faults();
  for (const source of ORDINARY) {
    await faults.note(source[2], async () => {
      assert.match((await run(page, program(...source))).text, /^Right for all 8 sizes/);
    });
  }
  faults.assertNone();
});

test("each size has its own verdict, and every Run fires one event that agrees with the screen", async () => {
  const page = await sharedProgramTab(open, 4);
  const faults = new Faults();
  const declines = before("board =", "if n < 4: __import__('sys').exit('N must be at least 4')");
  const survives = ["class Solution:", "result = []\nclass Solution:", "        result = []\n", ""];
  for (const [code, grades, correct, words] of [
    [program("array.py", "col in range(n)", "col in range(4)"), /^...r.*w/, true, /^Wrong for/],
    [program("array.py", ...declines), /^dddrrrrr$/, true, /^Right for the 5 sizes that it takes/],
    [program("leetcode.py", ...survives), /^rw{7}$/, false, /something survives/],
    [
      program("leetcode.py", '["".join(row) for row in board]', "board"),
      /^[uw]rrw{5}$/,
      false,
      /^Wrong/,
    ],
    [program("array.py", "[0] * n", "[0] * 4"), /^rrrrssss$/, true, /Line 18: IndexError/],
    ["n = int(input())\nprint(0)", /^u{8}$/, false, /^Nothing to judge yet[^.]*\.[^.]*again\.$/],
    ["import numpy as np", /^$/, false, /^Not judged.*needs numpy/],
    ["document.getElementById('go');", /^$/, false, /^Not judged.*web page/],
    ["n = int(input())\nrow, col = input().split()", /^$/, false, /^Not judged.*more input/],
    ["  ", /^$/, false, /^Write a program first/],
  ]) {
    await faults.note(code.slice(0, 60), async () => {
      const { text, report, events } = await run(page, code);
      assert.match(text, words);
      assert.match(gradesOf(report), grades);
      assert.deepEqual([report.correct, events], [correct, 1]);
      assert.equal(report.program.passed, text.startsWith("Right"));
    });
  }
  faults.assertNone();
});

const DIAGONAL = "abs(board[r] - col) == row - r";
const UNDO = "a[j] = b[i + j] = c[i - j + N - 1] = False";
/** Each with the smallest N that shows it, its first wrong square, its lines and its sentence. */
const WRONG = {
  "no-column-check": [
    ["array.py", "board[r] == col or ", ""],
    ...[2, [1, 0], [5, 9]],
    /lets this queen through, but the queen in row 0 attacks her along this column/,
  ],
  "no-diagonal-check": [["array.py", ` or ${DIAGONAL}`, ""], 2, [1, 1], [5, 9], /this diagonal/],
  "one-diagonal": [["array.py", DIAGONAL, "col - board[r] == row - r"], 2, [1, 0], [5, 9], /lets/],
  "previous-row-only": [
    ["array.py", "range(row):", "range(row)[-1:]:"],
    ...[3, [2, 0], [5, 9], /row 0 attacks/],
  ],
  "a test that skips a row": [
    ["array.py", "range(row):", "range(1, row):"],
    ...[2, [1, 0], [5, 9], /row 0 attacks/],
  ],
  "absolute-difference": [
    [
      "flags.py",
      ...["c[i - j + N - 1])", "c[abs(i - j)])"],
      ...["c[i - j + N - 1] = T", "c[abs(i - j)] = T"],
      ...["c[i - j + N - 1] = F", "c[abs(i - j)] = F"],
    ],
    ...[4, [2, 0], [14, 15], /refuses row 2, column 0, but no queen attacks/],
  ],
  "last-row-unchecked": [
    ["last-row.py", "if safe(", "if row == n - 1 or safe("],
    ...[2, [1, 0], [13, 13], /counted untested/],
  ],
  "the goal one row early": [
    ["array.py", "row == n:", "row == n - 1:"],
    ...[2, [1, 0], [13, 13], /taken as full here, but row 1 has no queen/],
  ],
  "no-undo": [
    ["flags.py", UNDO, "pass"],
    4,
    [1, 2],
    [15, 15],
    /not taken back.* variables a, b, c /,
  ],
  "half an undo": [
    ["leetcode.py", " falling.remove(r - c)", ""],
    ...[4, [1, 2], [14, 18], /variable falling /],
  ],
  "no undo on a board": [
    ["leetcode.js", 'board[row][col] = ".";', "", "board.every(", "board.slice(0, row).every("],
    ...[4, [1, 2], [13, 13], /variable board /],
  ],
  "no undo on the stored board": [
    ["leetcode.py", 'board[r][c] = "."', "pass"],
    ...[4, [1, 2], [15, 17], /variable board /],
  ],
  "a queen that is never written down": [
    ["array.py", "board[row] = col", "pass"],
    ...[4, [0, 0], [17, 19], /never written down: the test looks in board,/],
  ],
  "rows that are one list": [
    ["first-by-column.py", "[[0] * N for _ in range(N)]", "[[0] * N] * N"],
    ...[4, [0, 0], [22, 22], /its rows are all the same list/],
  ],
  "self-check": [
    [
      "array.py",
      ...["range(row):", "range(row + 1):"],
      ...["if safe(", "board[row] = col\n        if safe("],
    ],
    ...[1, [0, 0], [5, 9], /refuses row 0, column 0/],
  ],
  "short-loop": [["judge.js", "i < N;", "i < N - 1;"], 1, [0, 0], [13, 13], /never comes to/],
  "a long loop": [["judge.js", "i < N;", "i <= N;"], 1, [0, 1], [13, 13], /off the board/],
  "a count that stops at the first": [
    ["array.py", "solve(row + 1)", "solve(row + 1)\n            if count: return"],
    ...[4, [0, 2], [20, 20], /is left before it comes to/],
  ],
  "shared-board": [
    [
      "entry.js",
      ...["[...this.at]", "this.at"],
      "console.log(solution);\n}",
      "(solver.all ??= []).push(solution);\n}\nconsole.log(solver.all);",
    ],
    ...[4, null, null, /one board is stored many times/],
  ],
  "a faulty promising": [
    ["promising.py", "abs(col[i] - col[k])", "col[k] - col[i]"],
    ...[3, [1, 1], [1, 7], /row 1 attacks/],
  ],
  "by column": [
    ["first-by-column.py", "r == row or ", ""],
    ...[2, [0, 1], [3, 8], /queen in column 0 attacks her along this row/],
  ],
  "no search to blame": [
    ["permutations.py", "if n ==", "if n >="],
    ...[4, null, null, /does not point to any line/],
  ],
};

test("wrong programs are shown at their first wrong moment, with the lines to mend", async () => {
  const page = await sharedProgramTab(open, 6);
  const faults = new Faults();
  for (const [name, [source, n, square, lines, why]] of Object.entries(WRONG)) {
    await faults.note(name, async () => {
      const { text, report } = await run(page, program(...source));
      assert.equal(report.program.passed, false);
      assert.match(square ? await sentence(page) : text, why);
      const shown = await page.locator(".sizes [aria-pressed=true]").textContent();
      assert.equal(
        JSON.stringify([Number.parseInt(shown, 10), report.program.wrong]),
        JSON.stringify([n, square && { row: square[0], col: square[1], lines }]),
      );
      const marked = await page.locator(".cm-line.fault").count();
      assert.equal(marked, lines ? lines[1] - lines[0] + 1 : 0);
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

test("a constant is changed for each size, the page's N is tried too, and the editor stays as it is", async () => {
  const page = await open("?mode=check&n=9#program", TIMELESS);
  const { report } = await run(page, program("stack.js"));
  assert.deepEqual([gradesOf(report), report.sizes[0].found], ["r".repeat(9), 352]);
  assert.match(await editor(page).textContent(), /^const SIZE = 8;/);
  await press(page, "N=5: right");
  assert.match(await page.locator(".printed").textContent(), /^Output for N=5((\d ){4}\d\n?){10}$/);
});
