// Bundling and minifying, as every script of the build needs it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import { build, transform } from "esbuild";
import { rollup } from "rollup";
import { minify } from "terser";
import { ROOT } from "./shell.js";

const { browserslist } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** @type {import("esbuild").BuildOptions} */
export const CSS_OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: "ascii",
  target: browserslist.map((/** @type {string} */ query) => query.replace(" >= ", "")),
  logLevel: "warning",
};

/** Styles and listings are imported as strings. @type {import("rollup").Plugin} */
const filesAsText = {
  name: "files-as-text",
  async transform(source, path) {
    if (/\.(txt|py)$/.test(path)) return `export default ${JSON.stringify(source)};`;
    if (!path.endsWith(".css")) return null;
    const { outputFiles = [] } = await build({ ...CSS_OPTIONS, entryPoints: [path], write: false });
    return `export default ${JSON.stringify(outputFiles[0].text.trim())};`;
  },
};

/** `tsc` checks the types, so here they are only taken out. @type {import("rollup").Plugin} */
const typescript = {
  name: "typescript",
  async transform(source, path) {
    if (!path.endsWith(".ts")) return null;
    const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
    return (await transform(source, { loader: "ts", target: "es2022", tsconfigRaw })).code;
  },
};

/** Puts the wasm module that has everything in place of its thirds. @type {import("rollup").Plugin} */
const oneWasmModule = {
  name: "one-wasm-module",
  resolveId(source) {
    const file = source.match(/\/build\/\w+\/([\w-]+\.js)$/)?.[1];
    return file ? join(ROOT, "build/all", file) : null;
  },
};

/**
 * @param {Record<string, string>} entries by name, each a path under www
 * @param {import("rollup").OutputOptions} output
 * @param {{ isWhole?: boolean }} [options] whether all of the wasm is wanted, as one module
 */
export async function bundle(entries, output, { isWhole } = {}) {
  const paths = Object.entries(entries).map(([name, path]) => [name, join(ROOT, "www", path)]);
  const graph = await rollup({
    input: Object.fromEntries(paths),
    preserveEntrySignatures: "allow-extension",
    plugins: [
      isWhole && oneWasmModule,
      nodeResolve({ ignoreSideEffectsForRoot: true }),
      filesAsText,
      typescript,
    ],
    onwarn({ message }) {
      throw new Error(message);
    },
  });
  const generated = await graph.generate({ generatedCode: "es2015", ...output });
  return generated.output.filter((file) => file.type === "chunk");
}

/** One classic script, with what it imports late inside it. @param {string} path @param {Parameters<typeof bundle>[2]} [options] */
export async function bundleAsOne(path, options) {
  const output = {
    format: /** @type {const} */ ("iife"),
    name: "entry",
    inlineDynamicImports: true,
  };
  const [{ code }] = await bundle({ entry: path }, output, options);
  return code;
}

/** Pure ASCII, so that the encoding of the page around it does not matter. @param {string} source */
export async function minified(source) {
  const format = { ascii_only: true, comments: false };
  const { code = "" } = await minify(source, { ecma: 2020, compress: { passes: 2 }, format });
  return code;
}
