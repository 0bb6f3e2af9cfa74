// Writes the folders of dist/ that Write fetches to run a program, and the list of their files.

import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { ROOT } from "./shell.js";

const LIST = join(ROOT, "dist/downloads.json");

/**
 * The page shows progress by these sizes, since a server may state that of a compressed file.
 * @param {string} bundle @param {string[]} paths in dist/
 */
export function listDownloads(bundle, paths) {
  const list = existsSync(LIST) ? JSON.parse(readFileSync(LIST, "utf8")) : {};
  const sizes = paths.map((path) => [path, statSync(join(ROOT, "dist", path)).size]);
  writeFileSync(LIST, JSON.stringify({ ...list, [bundle]: Object.fromEntries(sizes) }));
}

/**
 * Turns ES modules into a classic script that defines one global. The sandbox's worker has to be one
 * script, since a content policy may forbid it to import any.
 * @param {string} exports the source of a module @param {string} globalName
 * @param {string} resolveDir @param {string} outfile
 */
export const writeClassicScript = (exports, globalName, resolveDir, outfile) =>
  esbuild.build({
    ...{ stdin: { contents: exports, resolveDir }, globalName, outfile },
    ...{ bundle: true, minify: true, format: "iife", logLevel: "error" },
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://runtime.invalid/"' },
  });

export async function writePython() {
  const folder = join(ROOT, "dist/python");
  rmSync(folder, { recursive: true, force: true });
  for (const name of ["pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"]) {
    cpSync(join(ROOT, "node_modules/pyodide", name), join(folder, name));
  }
  const exports = `export { loadPyodide } from "./pyodide.mjs";
    export { default as createPyodideModule } from "./pyodide.asm.mjs";`;
  await writeClassicScript(
    exports,
    "pyodide",
    join(ROOT, "node_modules/pyodide"),
    join(folder, "pyodide.js"),
  );
  listDownloads(
    "python",
    readdirSync(folder).map((name) => `python/${name}`),
  );
}
