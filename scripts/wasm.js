// Builds the wasm modules with wasm-pack, and packs each into a string for the bundles to carry.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { zlibAsync } from "@gfx/zopfli";
import { TARGET } from "./setup.js";
import { output, ROOT, run } from "./shell.js";

/**
 * The folders of build/, each with its Cargo feature and its `opt-level`. The search and the readers
 * lose little speed when they are compiled for size, but the counting kernel would.
 */
const MODULES = {
  all: { feature: "wasm", level: 2 },
  read: { feature: "wasm-read", level: "s" },
  trace: { feature: "wasm-trace", level: "s" },
  solve: { feature: "wasm-solve", level: 2 },
  search: { feature: "wasm-search", level: "z" },
};

const WASM_OPT = [
  join(ROOT, "node_modules/binaryen/bin/wasm-opt"),
  // The second pass gains from what --gufa learns about the whole module.
  ...["-Oz", "--gufa", "-Oz", "--zero-filled-memory"],
  // With the control flow rebuilt from scratch, two more passes find a little more.
  ...["--flatten", "--rereloop", "-Oz", "-Oz"],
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
  // The call keeps the minifier from moving the text to where it is used. See www/entries/core.ts.
  writeFileSync(`${path}.js`, `export default String(${JSON.stringify(text)});\n`);
  writeFileSync(`${path}.d.ts`, "declare const text: string;\nexport default text;\n");
}

/** Compiles the crate, and writes its bindings and their types. @param {string} name @param {{ feature: string, level: number | string }} how */
function compile(name, { feature, level }) {
  console.log(`Compiling the wasm module "${name}"...`);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const settings = {
    // Panic messages name source files, and must not name the builder's home folder.
    [`target.${TARGET}.rustflags`]: [`--remap-path-prefix=${cargoHome}=`],
    // Only our two crates get the level, so that all the modules share the compiled dependencies.
    "profile.release.package.n-queens.opt-level": level,
    "profile.release.package.n-queens-wasm-module.opt-level": level,
  };
  run(
    "wasm-pack",
    ...["--log-level", "error", "build", "wasm-module", "--mode", "no-install", "--target", "web"],
    ...["--no-opt", "--no-pack", "--out-dir", built(name), "--out-name", "bindings"],
    ...["--", "--features", `n-queens/${feature}`],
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
  // Zopfli's deflate is a twentieth smaller than zlib's. It tries hardest for the core script's module.
  const deflated = Buffer.from(
    await zlibAsync(readFileSync(optimized), { numiterations: name === "search" ? 60 : 5 }),
  );
  writeString(built(name, "packed"), deflated.toString("base64"));
}

/** Every file and folder that can change the wasm modules. */
const INPUTS = [
  ".cargo",
  "Cargo.lock",
  "Cargo.toml",
  "package-lock.json",
  "scripts",
  "src",
  "wasm-module",
];
/** The variables by which Cargo can be told to compile differently. */
const VARIABLES = /^(RUSTC|RUSTFLAGS|CARGO_(BUILD|ENCODED|PROFILE|TARGET)_)/;

/** @param {string} root @param {string} path @returns {string[]} */
function filesUnder(root, path) {
  if (!existsSync(join(root, path))) return [];
  if (statSync(join(root, path)).isFile()) return [path];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesUnder(root, join(path, name)));
}

/**
 * A hash of all that the wasm modules are built from. They are rebuilt whenever it changes.
 * @param {string} root of the checkout
 * @param {string} compiler its version
 * @param {Record<string, string | undefined>} environment
 */
export function hashOfInputs(root, compiler, environment) {
  const variables = Object.entries(environment).filter(([name]) => VARIABLES.test(name));
  const hash = createHash("sha256").update(JSON.stringify([compiler, variables.sort()]));
  for (const file of INPUTS.flatMap((path) => filesUnder(root, path))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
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
