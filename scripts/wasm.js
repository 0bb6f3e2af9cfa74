import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { ROOT, run } from "./shell.js";

const FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

/** @param {string} name */
const built = (name) => join(ROOT, "build", name);

/** Compiles the crate, and writes it as a JavaScript module that needs no fetch. */
export async function buildWasm() {
  const flags = ["--target", "web", "--mode", "no-install", "--no-pack", "--out-dir", "build"];
  run("wasm-pack", "--quiet", "build", ...flags);

  // Without this, users of the package would need TypeScript's library for `using`.
  const types = readFileSync(built("n_queens.d.ts"), "utf8");
  writeFileSync(built("n_queens.d.ts"), types.replace(/.*Symbol\.dispose.*\n/g, ""));

  const options = ["-O2", "--strip-producers", ...FEATURES.map((feature) => `--enable-${feature}`)];
  const hash = createHash("sha256").update(readFileSync(built("n_queens_bg.wasm")));
  const stamp = `// ${hash.update(options.join()).digest("hex")}\n`;
  const inlined = built("inlined.js");
  if (existsSync(inlined) && readFileSync(inlined, "utf8").startsWith(stamp)) return;

  run("wasm-opt", built("n_queens_bg.wasm"), "-o", built("optimized.wasm"), ...options);
  // Deflated first: gzip does a third worse on the base64 of plain wasm.
  const packed = deflateSync(readFileSync(built("optimized.wasm")), { level: 9 });
  writeFileSync(inlined, `${stamp}export default "${packed.toString("base64")}";\n`);
  writeFileSync(built("inlined.d.ts"), "declare const base64: string;\nexport default base64;\n");
}
