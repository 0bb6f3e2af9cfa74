import { execFile } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { zlibAsync } from "@gfx/zopfli";
import { hashOfInputs } from "./inputs.js";
import { bundleAsOne, minified } from "./rollup.js";
import { TARGET } from "./setup.js";
import { output, ROOT, run } from "./shell.js";

/**
 * The folders of build/, each with its Cargo feature and its `opt-level`. The search and the readers
 * lose little speed when they are compiled for size, but the counting kernel would.
 */
const MODULES = {
  all: { feature: "wasm", level: 2 },
  read: { feature: "wasm-read", level: "s" },
  solve: { feature: "wasm-solve", level: 2 },
  search: { feature: "wasm-search", level: "s" },
};

const WASM_OPT = [
  join(ROOT, "node_modules/binaryen/bin/wasm-opt"),
  "-Oz",
  "--strip-producers",
  // A stripped module no longer says which instructions it may use.
  ...["simd", "bulk-memory", "multivalue", "nontrapping-float-to-int"].map((f) => `--enable-${f}`),
  // Rust puts its stack first, so the lowest addresses are reached only by an overflow.
  "--low-memory-unused",
];

/** @param {...string} path */
const built = (...path) => join(ROOT, "build", ...path);

/** Writes a JavaScript module whose default export is `text`. @param {string} path without its ending @param {string} text */
export function writeString(path, text) {
  writeFileSync(`${path}.js`, `export default ${JSON.stringify(text)};\n`);
  writeFileSync(`${path}.d.ts`, "declare const text: string;\nexport default text;\n");
}

/** Compiles the crate, and writes its bindings and their types. @param {string} name @param {typeof MODULES.all} settings */
function compile(name, { feature, level }) {
  console.log(`Compiling the wasm module "${name}"...`);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const settings = {
    // Panic messages name source files, and must not name the builder's home folder.
    [`target.${TARGET}.rustflags`]: [`--remap-path-prefix=${cargoHome}=`],
    // Only our two crates get the level, so that all four modules share the compiled dependencies.
    "profile.release.package.n-queens.opt-level": level,
    "profile.release.package.n-queens-wasm-module.opt-level": level,
  };
  run(
    "wasm-pack",
    ...["--log-level", "error", "build", "wasm-module", "--mode", "no-install", "--target", "web"],
    ...["--no-opt", "--no-pack", "--out-dir", built(name), "--out-name", "bindings"],
    ...["--", "--no-default-features", "--features", `n-queens/${feature}`],
    ...Object.entries(settings).map(([key, value]) => `--config=${key}=${JSON.stringify(value)}`),
  );
  // npm would obey this file, and leave the types out of the package.
  rmSync(built(name, ".gitignore"));
  // Without this, users of the package would need TypeScript's library for `using`.
  const types = built(name, "bindings.d.ts");
  writeFileSync(types, readFileSync(types, "utf8").replace(/.*Symbol\.dispose.*\n/g, ""));
}

/** Optimises a module, and writes it as text so that it needs no fetch. @param {string} name */
async function pack(name) {
  const optimized = built(name, "optimized.wasm");
  const files = [built(name, "bindings_bg.wasm"), "-o", optimized];
  await promisify(execFile)(process.execPath, [...WASM_OPT, ...files]);
  // A server's gzip does badly on the base64 of plain wasm, so it is deflated first.
  // Zopfli's deflate is a twentieth smaller than zlib's.
  const deflated = Buffer.from(await zlibAsync(readFileSync(optimized), { numiterations: 5 }));
  writeString(built(name, "packed"), deflated.toString("base64"));
}

/** Writes build/, unless no input has changed since it was written. */
export async function buildWasm() {
  const hash = hashOfInputs(ROOT, output("rustc", "--version") ?? "", process.env);
  const stamp = built("inputs.sha256");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  rmSync(built(), { recursive: true, force: true });
  // Each module is packed while the next one compiles.
  const packing = Object.entries(MODULES).map(([name, settings]) => {
    compile(name, settings);
    return pack(name);
  });
  await Promise.all(packing);
  writeFileSync(stamp, hash);
}

/** A worker cannot be fetched from another origin, so its program is carried as a string. */
export async function buildWorkers() {
  for (const [file, third] of Object.entries({ "count-worker": "solve", "check-worker": "read" })) {
    for (const name of ["all", third]) {
      const program = await bundleAsOne(`engine/${file}.ts`, { isWhole: name === "all" });
      writeString(built(name, file), await minified(program));
    }
  }
}
