// What the standalone page needs to run a reader's program.

import { cpSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { bundleAsOne, minified } from "./rollup.js";
import { ROOT } from "./shell.js";
import { writeString } from "./wasm.js";

const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @param {string} name */
const pythonFile = (name) => join(ROOT, "node_modules/pyodide", name);

/** The sandbox can fetch nothing, so its workers are carried as strings. */
export async function buildSandbox() {
  const folder = join(ROOT, "build/program");
  mkdirSync(folder, { recursive: true });
  for (const language of ["python", "javascript"]) {
    const worker = await bundleAsOne(`site/write/worker/${language}.ts`);
    writeString(join(folder, language), await minified(worker));
  }
  const sizes = PYTHON_FILES.map((name) => [name, statSync(pythonFile(name)).size]);
  writeString(join(folder, "python-files"), JSON.stringify(Object.fromEntries(sizes)));
}

export function copyPython() {
  for (const name of PYTHON_FILES) cpSync(pythonFile(name), join(ROOT, "dist/python", name));
}
