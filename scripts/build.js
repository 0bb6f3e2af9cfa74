// Writes build/ (the wasm modules and their bindings), dist/ (the site) and lib/ (the package).
// `npm start` sets N_QUEENS_SITE_ONLY. It needs no package, and keeps serving the last dist/ while a
// build runs or after one fails.

import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { setUp } from "./setup.js";
import { ROOT, run } from "./shell.js";

setUp();
// This needs the packages that the set-up has just installed.
const { buildWasm } = await import("./wasm.js");
await buildWasm();

const isSiteOnly = process.env.N_QUEENS_SITE_ONLY;
for (const folder of isSiteOnly ? [] : ["dist", "lib"]) {
  rmSync(join(ROOT, folder), { recursive: true, force: true });
}
console.log("Bundling the front end...");
run("rollup", "--config", "--silent");
for (const script of ["dist/n-queens.js", "dist/n-queens.core.js"]) {
  console.log(`${script}: ${gzipSync(readFileSync(join(ROOT, script))).length} bytes gzipped`);
}

// An install leaves the compiler out, since the package does not have it.
if (!isSiteOnly && process.env.npm_lifecycle_event !== "prepare") await import("./clang.js");

if (!isSiteOnly) {
  console.log("Checking its types, and writing those of the package...");
  run("tsc");
  const types = "entries/element-types.d.ts";
  copyFileSync(join(ROOT, "www", types), join(ROOT, "lib", types));
}
