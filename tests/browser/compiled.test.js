// C and C++: verdicts, arrays, the compiler's errors, the limits, and how the compiler is fetched.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/shell.js";
import { element, press, sentence, shows, siteUnderTest } from "../support/browser.js";
import {
  Faults,
  gradesOf,
  program,
  run,
  sharedProgramTab,
  TIMELESS,
  type,
} from "../support/programs.js";

const open = siteUnderTest();
const PAGE = "?mode=check&n=8#program";

test("programs are taken unchanged, called right and replayed", async () => {
  const page = await sharedProgramTab(open, 8);
  const faults = new Faults();
  const withCount = program("judge.cpp", "bits/stdc++.h>", "iostream>\n#include <vector>");
  for (const [language, code, way] of [
    ["cpp", program("judge.cpp"), /standard input/],
    ["cpp", withCount.replaceAll("total", "count"), /standard input/],
    ["cpp", program("leetcode.cpp"), /as LeetCode does/],
    ["cpp", program("constant.cpp"), /constant 8 on line 3/],
    ["c", program("tutorial.c"), /no call for the last queen/],
    [
      "c",
      program("grid.c", '"%d\\n"', '"The 4 queens puzzle\\n%d solutions\\n"'),
      /constant 4 on line 2/,
    ],
    [
      "c",
      program("pointer.c", /ways/g, "try", "int safe", "int index;\nint safe"),
      /standard input/,
    ],
    [
      "cpp",
      program(
        "judge.cpp",
        "for (int col = 0; col < n; col++)",
        "rep(col,n)",
        "int n,",
        "#define rep(i, n) for (int i = 0; i < n; i++)\nint n,",
      ),
      /standard input/,
    ],
    [
      "c",
      program(
        "pointer.c",
        "(void)",
        "(int argc, char **argv)",
        'scanf("%d", &n)',
        "n = atoi(argv[1])",
      ),
      /an argument/,
    ],
    [
      "c",
      program(
        "pointer.c",
        /int main.*/s,
        "int totalNQueens(int n) { int at[n]; return ways(at, 0, n); }",
      ),
      /calling totalNQueens/,
    ],
    [
      "c",
      program(
        "pointer.c",
        "<stdlib.h>",
        "<windows.h>",
        "int n;",
        'int n; Sleep(9000); system("cls");',
      ),
      /standard input/,
    ],
  ]) {
    await faults.note(code.slice(-80), async () => {
      const { text, report } = await run(page, code);
      assert.match(text, /^Right for all 8 sizes/);
      assert.match(text, way);
      const { language: found, replayed, overflow } = report.program;
      assert.deepEqual([found, replayed, overflow], [language, true, null]);
    });
  }
  faults.assertNone();
});

test("the replay has the learner's own lines and variables, and the lines to mend", async () => {
  const page = await sharedProgramTab(open, 4);
  await run(page, program("judge.cpp"));
  await element(page, (queens) => queens.seek(2));
  assert.match(await sentence(page), /Line 15 goes on with a queen on row 1, column 2/);
  assert.match(
    await page.locator(".own-variables").textContent(),
    /col = 2.*file = \[true, false, true, false/,
  );
  for (const [code, lines] of [
    [program("queens.c"), [8, 10]],
    [
      program(
        "promising.c",
        "at[row + 1] = col;",
        "",
        "extend(row + 1);",
        "if (fits(row + 1)) { at[row + 1] = col; extend(row + 1); }",
        "if (!fits(row)) return;",
        "",
      ),
      [19, 19],
    ],
    [program("promising.c", "(n + 1) *", "n *"), undefined],
    [program("grid.c", "board[row][col] = 0;", ""), [21, 21]],
    [program("judge.cpp", "row == n", "row == n - 1"), [8, 8]],
  ])
    assert.deepEqual((await run(page, code)).report.program.wrong?.lines ?? undefined, lines);
});

test("an access outside an array is named, and only a write fails its size", async () => {
  const page = await sharedProgramTab(open, 8);
  const faults = new Faults();
  const written = (n, line, name, index) => ({ n, line, write: true, name, index });
  for (const [code, grades, overflow, words] of [
    [
      program("tutorial.c", "board[20]", "board[5]"),
      "rrrrwwww",
      written(5, 31, "board", 5),
      /Line 31 writes board\[5\], but board has only 5 entries/,
    ],
    [
      program("pointer.c", "board[n]", "board[4]"),
      "rrrrwwww",
      written(5, 14, "board", 4),
      /Line 14 writes at\[4\], but at has only 4/,
    ],
    [
      program("pointer.c", "board[n]", "*board = malloc(4 * sizeof(int))"),
      "rrrrwwww",
      written(5, 14, "at", 4),
      /at has only 4/,
    ],
    [
      program("pointer.c", "board[n]", "*board = NULL"),
      "wwwwwwww",
      written(1, 14, "at", 0),
      /at has no entries/,
    ],
    [
      program("judge.cpp", "(2 * n)", "(n)"),
      "wwwwwwww",
      written(1, 14, "difference", 1),
      /difference has only 1 entry/,
    ],
    [
      program(
        "grid.c",
        "row - d >= 0 && board[row - d][col - d]",
        "board[row - d][col - d] && row - d >= 0",
      ),
      "rrrrrrrr",
      { n: 2, line: 10, write: false, name: "board", index: -1 },
      /^Right.*Line 10 reads board\[-1\], but the first entry is board\[0\]/,
    ],
  ]) {
    await faults.note(`${words}`, async () => {
      const { text, report } = await run(page, code);
      assert.deepEqual([gradesOf(report), report.program.overflow], [grades, overflow]);
      assert.match(text, words);
    });
  }
  faults.assertNone();
});

test("an error, a limit or a need ends with its line and its meaning", async () => {
  const page = await sharedProgramTab(open, 8);
  const faults = new Faults();
  const main = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n${body}\n}`;
  for (const [code, words] of [
    [
      program("pointer.c", "row == n;", "row == n", "int n;", "int n"),
      /^Not judgedLine 11: A semicolon is missing/,
    ],
    [program("pointer.c", "= col;", "= column;"), /Line 14: column is not declared/],
    [program("pointer.c", "!safe(", "!is_safe("), /Line 13: is_safe is used, but defined nowhere/],
    [
      program("judge.cpp", "dfs(0);", "list<int> all; sort(all.begin(), all.end());"),
      /Line 24: Compiler error/,
    ],
    [program("pointer.c", "stdlib.h", "graphics.h"), /^Not judgedLine 2: It needs graphics\.h/],
    ["#include <stdio.h>\nint n;", /No main was found/],
    [
      program("judge.cpp", "dfs(0);", "int col; cin >> col; file[col] = true; dfs(1);"),
      /^Not judged.*more input than N/,
    ],
    [program("pointer.c", "row + 1, n", "row, n"), /Line 15: .*recursion limit/],
    [main('for (;;) puts("QQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQQ");'), /Line 4: .*output limit/],
    [main("for (;;) malloc(1 << 20);"), /Line 4: .*memory limit/],
    [`char all[1 << 30];\n${main("")}`, /Line 1: .*up to 64 MB/],
  ]) {
    await faults.note(`${words}`, async () => assert.match((await run(page, code)).text, words));
  }
  faults.assertNone();
});

test("what is compiled reaches no file, no folder and no socket", async () => {
  const page = await sharedProgramTab(open, 8);
  const code = `#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/socket.h>
#include <wasi/api.h>
int main(void) {
    int reached = (open("/usr/include/stdio.h", O_RDONLY) >= 0) + (open("a", O_CREAT | O_WRONLY) >= 0) + !!opendir("/");
    for (int fd = 3; fd < 64; fd++) reached += __wasi_fd_fdstat_get(fd, &(__wasi_fdstat_t){0}) == 0;
    printf("reached: %d.", reached);
    send(1, "", 0, 0);
}`;
  assert.match((await run(page, code)).text, /sockets not supported.*reached: 0\./s);
  const reads = '#include <stdio.h>\nint main(void) { return !fopen("input.txt", "r"); }';
  assert.match((await run(page, reads)).text, /^Not judgedIt needs input\.txt/);
  const connects = "#include <stdio.h>\nint main(void) { return socket(2, 1, 0); }";
  assert.match((await run(page, connects)).text, /socket is used, but defined nowhere/);
});

test("the compiler is fetched only by Run, after its size is shown, and only once", async () => {
  const sizes = readdirSync(join(ROOT, "dist/clang")).map(
    (name) => statSync(join(ROOT, "dist/clang", name)).size,
  );
  assert.ok(Math.max(...sizes) < 25e6);
  const page = await open(PAGE, TIMELESS);
  const requests = [];
  page.on("request", (request) => request.url().includes("/clang/") && requests.push(request));
  await page.getByLabel("Language").selectOption("c");
  await type(page, program("pointer.c"));
  await shows(page, /Run first downloads the compiler from this site: \d+ MB/);
  assert.equal(requests.length, 0);

  await page.route("**/clang/llvm.core.wasm*", () => {}, { times: 1 });
  await Promise.all([page.waitForRequest("**/clang/llvm.core.wasm*"), press(page, "Run")]);
  await page.getByRole("progressbar").waitFor();
  await press(page, "Stop");
  await shows(page, "Run first downloads");
  assert.match((await run(page)).text, /^Right for all 8 sizes/);
  assert.ok(!requests.some((request) => request.url().includes(".pch")));

  await page.reload();
  requests.length = 0;
  assert.match((await run(page)).text, /^Right for all 8 sizes/);
  assert.deepEqual([requests.length, await page.locator(".download").count()], [0, 0]);
});

test("a site without the compiler's folder says so, and still runs JavaScript", async () => {
  const withoutFolder = (page) =>
    page.route("**/clang/**", (route) => route.fulfill({ status: 404 }));
  const page = await open(PAGE, {
    setUp: (page) => TIMELESS.setUp(page).then(() => withoutFolder(page)),
  });
  assert.match(
    (await run(page, program("pointer.c"))).text,
    /does not have the C and C\+\+ compiler/,
  );
  assert.match((await run(page, program("judge.js"))).text, /^Right for all 8 sizes/);
});
