import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/shell.js";

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const notices = {
  dist: read("dist/THIRD-PARTY-NOTICES.txt"),
  lib: read("lib/THIRD-PARTY-NOTICES.txt"),
};

/** All the sections of a folder's notices that name a work. */
const about = (folder, name) =>
  notices[folder]
    .split(/^={100}$/m)
    .filter((section) => section.includes(`\n${name} `))
    .join("");

function assertHasPackage(folder, name, file) {
  const { version } = JSON.parse(read("node_modules", name, "package.json"));
  const text = read("node_modules", name, file).trim();
  assert.ok(about(folder, `${name} ${version}`).includes(text), `${name} in ${folder}`);
}

const MIT = /Permission is hereby granted, free of charge/;

for (const folder of ["dist", "lib"]) {
  test(`${folder}/ has the notices of the element's packages, its crates and Rust's library`, () => {
    assertHasPackage(folder, "gifenc", "LICENSE.md");
    for (const name of ["wasm-bindgen", "js-sys", "web-sys", "serde_json", "talc", "tsify"]) {
      assert.match(about(folder, name), MIT, name);
    }
    assert.match(about(folder, "wasm-bindgen"), /Copyright \(c\) 2014 Alex Crichton/);
    assert.match(about(folder, "The Rust standard library"), MIT);
    assert.match(about(folder, "The Rust standard library"), /UNICODE LICENSE V3/);
  });

  test(`${folder}/ has the standard text for a work that comes with no licence file`, () => {
    assert.match(about(folder, "sugar-high"), MIT);
  });

  test(`${folder}/ names none of the tools that only build or test it`, () => {
    for (const name of ["rollup", "terser", "react", "syn", "serde_derive", "proptest"]) {
      assert.equal(about(folder, name), "", name);
    }
    assert.ok(!notices[folder].includes(ROOT));
  });
}

test("only dist/ has the notices of the editor, the sandbox's workers, Python and clang", () => {
  assertHasPackage("dist", "@codemirror/view", "LICENSE");
  assertHasPackage("dist", "@lezer/common", "LICENSE");
  assertHasPackage("dist", "acorn", "LICENSE");
  assert.match(about("dist", "Pyodide"), /Mozilla Public License Version 2\.0/);
  assert.match(about("dist", "CPython,"), /PYTHON SOFTWARE FOUNDATION LICENSE/);
  assert.match(about("dist", "LLVM,"), /Apache License/);
  assert.doesNotMatch(notices.lib, /codemirror|acorn|Pyodide|clang/);
});
