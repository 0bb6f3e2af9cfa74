import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

test("the classic script is pure ASCII and at most 170 kB gzipped", () => {
  const script = read("dist/n-queens.js");
  assert.ok(script.every((byte) => byte < 128));
  assert.ok(gzipSync(script).length <= 170_000, `${gzipSync(script).length} bytes`);
});
