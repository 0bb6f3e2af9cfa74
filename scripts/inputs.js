import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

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
