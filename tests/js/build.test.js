import assert from "node:assert/strict";
import { appendFileSync, cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { output, ROOT, which } from "../../scripts/shell.js";
import { hashOfInputs } from "../../scripts/wasm.js";

test("a change to any input of the wasm modules makes them stale", (context) => {
  const root = mkdtempSync(join(tmpdir(), "n-queens-inputs-"));
  context.after(() => rmSync(root, { recursive: true }));
  const folders = ["src", "wasm-module", "scripts", ".cargo"];
  const inputs = output("git", "ls-files", ...folders, "Cargo.*", "*-lock.json");
  const files = inputs.split("\n");
  for (const file of files) cpSync(join(ROOT, file), join(root, file));

  const hash = (compiler = "rustc 1", environment = {}) =>
    hashOfInputs(root, compiler, environment);
  assert.equal(hash(), hash("rustc 1", { TERM: "dumb" }));
  const hashes = [hash(), hash("rustc 2"), hash("rustc 1", { RUSTFLAGS: "-g" })];
  for (const file of files) {
    appendFileSync(join(root, file), " ");
    hashes.push(hash());
  }
  renameSync(join(root, "src/error.rs"), join(root, "src/errors.rs"));
  hashes.push(hash());
  assert.equal(new Set(hashes).size, files.length + 4);
});

test("a file on PATH is passed over", () => {
  const folder = dirname(process.execPath);
  const { PATH } = process.env;
  process.env.PATH = [process.execPath, folder].join(delimiter);
  try {
    assert.equal(dirname(which("node")), folder);
  } finally {
    process.env.PATH = PATH;
  }
});
