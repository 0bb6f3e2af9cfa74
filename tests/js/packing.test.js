import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { pack } from "../../scripts/pack.js";
import { unpack } from "../../www/js/engine/unpack.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));

test("what the build packs, the script unpacks", async () => {
  for (const bytes of [
    read("build/optimized.wasm"),
    read("package-lock.json"),
    Buffer.alloc(70_000),
    Buffer.of(7),
  ]) {
    assert.ok(bytes.equals(await unpack(pack(bytes))));
  }
});

test("the classic script is pure ASCII and at most 100 kB gzipped", () => {
  const script = read("dist/n-queens.js");
  assert.ok(script.every((byte) => byte < 128));
  assert.ok(gzipSync(script).length <= 100_000, `${gzipSync(script).length} bytes`);
});
