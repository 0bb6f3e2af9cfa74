import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { pack } from "./pack.js";
import { ROOT, run } from "./shell.js";

/** Rust's ways into a panic. Their messages and the code that formats them would weigh on every embed. */
const PANICS =
  /core.*::(panicking::|slice::index::slice_\w*fail|\w+::\w+_failed|cell::panic_|.*::panic_for|.*len_mismatch_fail|str::slice_error_fail)|alloc.*::(handle_error|handle_alloc_error|capacity_overflow)|std.*::(panicking|alloc::rust_oom)|rust_begin_unwind/;

/** Runs wasm-opt's passes, after turning each panic into a plain trap. @param {Uint8Array} bytes */
async function optimize(bytes) {
  const { default: binaryen } = await import("binaryen");
  const {
    MutableGlobals,
    SIMD128,
    BulkMemory,
    BulkMemoryOpt,
    SignExt,
    NontrappingFPToInt,
    ReferenceTypes,
    Multivalue,
  } = binaryen.Features;
  const module = binaryen.readBinary(bytes);
  module.setFeatures(
    MutableGlobals |
      SIMD128 |
      BulkMemory |
      BulkMemoryOpt |
      SignExt |
      NontrappingFPToInt |
      ReferenceTypes |
      Multivalue,
  );
  for (let i = 0; i < module.getNumFunctions(); i++) {
    const wrapped = Reflect.get(binaryen, "Function")(module.getFunctionByIndex(i));
    if (PANICS.test(wrapped.getName())) wrapped.setBody(module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // Rust puts its stack first, so the lowest addresses are reached only by an overflow.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  return module.emitBinary();
}

/** @param {string} name */
const built = (name) => join(ROOT, "build", name);

/** Compiles the crate, and writes it as a JavaScript module that needs no fetch. */
export async function buildWasm() {
  const flags = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", "build"];
  run("wasm-pack", "--quiet", "build", ...flags);

  // Without this, users of the package would need TypeScript's library for `using`.
  const types = readFileSync(built("n_queens.d.ts"), "utf8");
  writeFileSync(built("n_queens.d.ts"), types.replace(/.*Symbol\.dispose.*\n/g, ""));

  const compiled = readFileSync(built("n_queens_bg.wasm"));
  const hash = createHash("sha256")
    .update(compiled)
    .update(readFileSync(new URL(import.meta.url)));
  const stamp = `// ${hash.digest("hex")}\n`;
  const inlined = built("inlined.js");
  if (existsSync(inlined) && readFileSync(inlined, "utf8").startsWith(stamp)) return;

  const optimized = await optimize(compiled);
  writeFileSync(built("optimized.wasm"), optimized);
  const packed = pack(optimized);
  writeString("inlined", packed.toString("base64"), stamp);
}

/** A worker cannot be fetched from another origin, so its program is carried as a string. */
export async function buildWorker() {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, "www/js/engine/worker.js")],
    bundle: true,
    minify: true,
    write: false,
  });
  writeString("worker", outputFiles[0].text);
}

/** Writes a module whose default export is `text`. @param {string} name @param {string} text */
function writeString(name, text, heading = "") {
  writeFileSync(built(`${name}.js`), `${heading}export default ${JSON.stringify(text)};\n`);
  writeFileSync(built(`${name}.d.ts`), "declare const text: string;\nexport default text;\n");
}
