// Node 20 aborts if it deoptimizes a caller while an inlined call into wasm is due to return an
// externref. An abort takes the process with it, so these run in one of their own.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { ROOT } from "../../scripts/shell.js";

function printedBy(program) {
  const source = `import * as queens from "n-queens"; await queens.init(); ${program}`;
  const flags = ["--allow-natives-syntax", "--input-type=module", "--eval", source];
  const { stdout, stderr } = spawnSync(process.execPath, flags, { cwd: ROOT, encoding: "utf8" });
  return (stdout + stderr).trim();
}

test("all solutions of 12 are parsed", () => {
  const program = `const lines = [...queens.solve(12)].map((board) => queens.format(board));
    console.log(queens.parse(lines.join("\\n")).boards.length);`;
  assert.equal(printedBy(program), "14200");
});

test("each export survives its caller's deoptimization", () => {
  // Each call comes back to JavaScript while it is under way, for one of these two functions.
  const program = `const search = new queens.Search(12);
    const calls = [
      () => search.step(),
      () => search.back(),
      () => queens.format([1, 3, 0, 2]),
      () => queens.parse("2 4 1 3"),
      () => queens.conflicts([[0, 0], [1, 1]]),
    ];
    let victim = null;
    let count = 0;
    for (const [owner, name] of [[JSON, "parse"], [Array, "from"]]) {
      const original = owner[name];
      owner[name] = (...values) => {
        if (victim) (%DeoptimizeFunction(victim), count++);
        victim = null;
        return original.apply(owner, values);
      };
    }
    for (const call of calls) {
      %PrepareFunctionForOptimization(call);
      for (let i = 0; i < 10000; i++) call();
      %OptimizeFunctionOnNextCall(call);
      call();
      victim = call;
      call();
    }
    console.log(count);`;
  assert.equal(printedBy(program), "5");
});

test("the raw bindings refuse a bad argument instead of trapping", () => {
  const program = `const wasm = await import("./build/solve/bindings.js");
    const { readFileSync } = await import("node:fs");
    wasm.initSync({ module: readFileSync("build/solve/optimized.wasm") });
    const calls = [() => new wasm.Counter(8).assign(0, 9999), () => new wasm.Verifier("x")];
    for (const call of calls) try { call(); } catch (error) { console.log(error.name); }`;
  assert.equal(printedBy(program), "RangeError\nTypeError");
});

test("a panic's message goes to the console", () => {
  const program = `const wasm = await import("./build/solve/bindings.js");
    const { readFileSync } = await import("node:fs");
    wasm.initSync({ module: readFileSync("build/solve/optimized.wasm") });
    console.error = (message) => console.log(message);
    try { wasm.poses({ n: 4 }, [9, 9, 9, 9], false); } catch (error) { console.log(error.name); }`;
  assert.match(printedBy(program), /^panicked at src.*\n.*out of bounds.*\nRuntimeError$/);
});
