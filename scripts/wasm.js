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

/** Much smaller than the release profile makes it, and the solver is as fast. */
const FAST = ["-Copt-level=2", "-Cllvm-args=-inline-threshold=20"];
/** The search and the readers lose little speed to this, but the counting kernel would. */
const SMALL = ["-Copt-level=s"];

/** The folders of build/, each with the Cargo feature and the flags that it is compiled with. */
const MODULES = {
  all: { feature: "wasm", flags: FAST },
  search: { feature: "wasm-search", flags: SMALL },
  solve: { feature: "wasm-solve", flags: FAST },
  read: { feature: "wasm-read", flags: SMALL },
};

const WASM_OPT = [
  join(ROOT, "node_modules/binaryen/bin/wasm-opt"),
  "-Oz",
  "--strip-producers",
  "--strip-target-features",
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

/**
 * Rust's precompiled library declares reference types whatever .cargo/config.toml says, and
 * wasm-bindgen goes by that declaration: a sign, a length and the name.
 * @param {string} path
 */
function withoutReferenceTypes(path) {
  const bytes = readFileSync(path);
  const place = bytes.lastIndexOf("+\x0freference-types");
  if (place >= 0) bytes.write("-", place);
  const edited = path.replace(/\.wasm$/, ".plain.wasm");
  writeFileSync(edited, bytes);
  return edited;
}

/** Compiles the crate, and writes its bindings and their types. @param {string} name @param {typeof MODULES.all} settings */
function compile(name, { feature, flags }) {
  // Panic messages name source files, and must not name the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const remap = JSON.stringify([`--remap-path-prefix=${cargoHome}=`]);
  run(
    "cargo",
    ...["rustc", "--quiet", "--release", "--lib", "--crate-type", "cdylib"],
    ...["--features", feature, "--target", TARGET, "--target-dir", "target"],
    ...["--config", `target.${TARGET}.rustflags=${remap}`, "--", ...flags],
  );
  const compiled = join(ROOT, "target", TARGET, "release/n_queens.wasm");
  run(
    "wasm-bindgen",
    ...["--target", "web", "--omit-default-module-path", "--out-name", "bindings"],
    ...["--out-dir", built(name), withoutReferenceTypes(compiled)],
  );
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

  console.log("Compiling the wasm modules...");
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
