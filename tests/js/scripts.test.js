import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const inDist = (path) => new URL(`../../dist/${path}`, import.meta.url);
const read = (path) => readFileSync(inDist(path));
const parts = readdirSync(inDist("parts"));

test("both scripts and every part are pure ASCII", () => {
  for (const path of ["n-queens.js", "n-queens.core.js", ...parts.map((name) => `parts/${name}`)]) {
    assert.ok(
      read(path).every((byte) => byte < 128),
      path,
    );
  }
});

test("every part is named for the build of its core", () => {
  const [build, ...others] = new Set(parts.map((name) => name.split(".").at(-2)));
  assert.deepEqual(others, []);
  assert.ok(build.length >= 8 && read("n-queens.core.js").includes(`"${build}"`));
});
