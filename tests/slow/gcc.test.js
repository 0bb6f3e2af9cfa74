// The page's verdicts on C and C++, against what the same programs print when GCC compiles them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { siteUnderTest } from "../support/browser.js";
import { Faults, gradesOf, program, run, TIMELESS } from "../support/programs.js";

const open = siteUnderTest();
const { total } = JSON.parse(readFileSync(new URL("../published.json", import.meta.url), "utf8"));
const skip = !process.env.CI && spawnSync("g++", ["--version"]).error && "there is no g++";

/** Each program as it is, and with each of these edits. */
const EDITS = {
  "pointer.c": [
    ["at[r] == col || ", ""],
    ["abs(at[r] - col)", "at[r] - col"],
    ["r = 0", "r = 1"],
    ["col < n &&", "col < n - 1 &&"],
    ["col < n &&", "col <= n &&"],
    ["row == n;", "row == n - 1;"],
    ["board[n]", "board[5]"],
    ["board[n]", "*board = calloc(n - 1, sizeof(int))"],
  ],
  "judge.cpp": [
    [" || sum[row + col]", ""],
    [" = false;", " = true;"],
    ["col = 0", "col = 1"],
    ["dfs(0);", "if (n > 3) dfs(0);"],
  ],
};

test("every size is right exactly where it is right under GCC", { skip }, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "n-queens-gcc-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const binary = join(folder, "program");
  const page = await open("?mode=check&n=8#program", TIMELESS);
  const faults = new Faults();
  for (const [name, edits] of Object.entries(EDITS)) {
    const [compiler, language] = name.endsWith(".c") ? ["gcc", "c"] : ["g++", "c++"];
    for (const edit of [[], ...edits]) {
      await faults.note(`${name} ${edit}`, async () => {
        const input = program(name, ...edit);
        execFileSync(compiler, ["-w", "-fsanitize=address", "-x", language, "-o", binary, "-"], {
          input,
        });
        const native = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => {
          const env = { ASAN_OPTIONS: "detect_leaks=0" };
          const { stdout, status } = spawnSync(binary, { input: `${n}\n`, encoding: "utf8", env });
          return status === 0 && Number(stdout) === total.byN[n] ? "r" : "w";
        });
        assert.equal(gradesOf((await run(page, input)).report), native.join(""));
      });
    }
  }
  faults.assertNone();
});
