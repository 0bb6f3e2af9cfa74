// Bundles the front end into dist/ (the site) and lib/ (the package). scripts/build.js runs it once
// the wasm modules are in build/. Rollup takes the bundles in order, and later ones use earlier ones.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { nodeResolve } from "@rollup/plugin-node-resolve";
import * as esbuild from "esbuild";
import { minify } from "terser";
import { tsImport } from "tsx/esm/api";
import { writePython } from "./scripts/downloads.js";
import { clang, noticesFile, pyodide } from "./scripts/notices.js";
import { writeString } from "./scripts/wasm.js";

/** @import { InputPluginOption, OutputOptions, Plugin, PreRenderedChunk, RollupOptions } from "rollup" */

/** @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));

const tsconfigRaw = readFileSync("tsconfig.json", "utf8");

/** @type {esbuild.BuildOptions} */
const CSS_OPTIONS = {
  bundle: true,
  minify: true,
  charset: "ascii",
  target: browserslist.map((query) => query.replace(" >= ", "")),
  logLevel: "warning",
};

/** @param {string} path @param {string} folder */
const isIn = (path, folder) => path.startsWith(resolve(folder));

/** The result is pure ASCII, so that a page's encoding does not matter. @param {string} source */
async function minified(source) {
  const format = { ascii_only: true, comments: false };
  const { code = "" } = await minify(source, {
    ecma: 2020,
    compress: { passes: 2 },
    format,
  });
  return code;
}

/** `tsc` checks the types, so here they are only taken out. @type {Plugin} */
const typescript = {
  name: "typescript",
  async transform(source, path) {
    if (!/\.tsx?$/.test(path)) return null;
    const loader = path.endsWith(".tsx") ? "tsx" : "ts";
    return (await esbuild.transform(source, { loader, target: "es2022", tsconfigRaw })).code;
  },
};

/** Styles and listings are imported as strings. @type {Plugin} */
const filesAsText = {
  name: "files-as-text",
  async transform(source, path) {
    if (/\.(txt|py)$/.test(path)) return `export default ${JSON.stringify(source)};`;
    if (!path.endsWith(".css")) return null;
    const { outputFiles } = await esbuild.build({
      ...CSS_OPTIONS,
      entryPoints: [path],
      write: false,
    });
    return `export default ${JSON.stringify(outputFiles[0].text.trim())};`;
  },
};

/** Puts the wasm module that has everything in place of its thirds. @type {Plugin} */
const oneWasmModule = {
  name: "one-wasm-module",
  resolveId(source) {
    const file = source.match(/\/build\/\w+\/([\w-]+\.js)$/)?.[1];
    return file ? resolve("build/all", file) : null;
  },
};

/** The pages, their styles, and what Write needs to run programs. @type {Plugin} */
const siteFiles = {
  name: "site-files",
  async writeBundle() {
    cpSync("www/pages", "dist", { recursive: true });
    cpSync("build/program/frame.script.js", "dist/sandbox.js");
    await writePython();
    /** @type {typeof import("./www/ui/palette.ts")} */
    const { themeCss } = await tsImport("./www/ui/palette.ts", import.meta.url);
    await esbuild.build({
      ...CSS_OPTIONS,
      entryPoints: ["www/site/page.css", "www/site/tutorial.css"],
      outdir: "dist",
      banner: { css: themeCss(":root") },
    });
  },
};

/**
 * @param {RollupOptions["input"]} input @param {OutputOptions} output @param {InputPluginOption} plugins
 * @returns {RollupOptions}
 */
const bundle = (input, output, plugins) => ({
  input,
  output: { generatedCode: "es2015", ...output },
  preserveEntrySignatures: "allow-extension",
  plugins: [plugins, nodeResolve({ ignoreSideEffectsForRoot: true }), filesAsText, typescript],
  onwarn({ message }) {
    throw new Error(message);
  },
});

/**
 * One classic script, with what it imports late inside it.
 * @param {string} input @param {string} file @param {InputPluginOption} [plugins]
 */
const script = (input, file, plugins) =>
  bundle(input, { file, format: "iife", name: "entry", inlineDynamicImports: true }, [
    plugins,
    { name: "minify", renderChunk: minified },
  ]);

/**
 * A worker cannot be fetched from another origin or by the sandbox, so it is carried as a string.
 * @param {string} input @param {string} folder @param {InputPluginOption} plugins
 */
function worker(input, folder, plugins) {
  const path = `${folder}/${basename(input, ".ts")}`;
  const file = `${path}.script.js`;
  const writeBundle = () => writeString(path, readFileSync(file, "utf8").trim());
  return script(input, file, [plugins, { name: "as-string", writeBundle }]);
}

/** @param {string} path */
const isForPrograms = (path) =>
  ["www/site/write", "www/site/learn/coding", "build/trace", "build/program"].some((folder) =>
    isIn(path, folder),
  ) || /node_modules.(@codemirror|@lezer|acorn|magic-string)/.test(path);

/**
 * A part is named by its file and the folder of that. The package leaves out those named `program-`.
 * @param {PreRenderedChunk} chunk
 */
function partName({ facadeModuleId, moduleIds, name }) {
  const own = facadeModuleId && basename(dirname(facadeModuleId));
  const folder = moduleIds.some(isForPrograms) ? "program" : own;
  return `${folder && folder !== name ? `${folder}-` : ""}${name}.js`;
}

/**
 * A classic script that fetches what it imports late. Rollup writes AMD modules, and each is given
 * the `define` of the loader.
 * @param {string} input @param {string} name @param {string} folder of its parts
 * @param {InputPluginOption} plugins
 */
function scriptWithParts(input, name, folder, plugins) {
  /** @type {Plugin} */
  const withLoader = {
    name: "with-loader",
    async generateBundle(_, files) {
      const chunks = Object.values(files).filter((file) => file.type === "chunk");
      const loader = readFileSync("build/loader.js", "utf8");
      // Any change renames every part, so a cached script never meets a part of another build.
      const everything = JSON.stringify([loader, chunks.map(({ code }) => code)]);
      const hash = createHash("sha256").update(everything).digest("hex").slice(0, 10);
      for (const chunk of chunks) {
        const define = chunk.isEntry
          ? `${loader} const define = entry("${name}", "${folder}", "${hash}");`
          : "const { define } = document.currentScript;";
        chunk.code = await minified(`(() => { ${define} ${chunk.code} })();`);
        if (!chunk.isEntry) chunk.fileName = chunk.fileName.replace(/js$/, `${hash}.js`);
      }
      rmSync(`dist/${folder}`, { recursive: true, force: true });
    },
  };
  /** @type {OutputOptions} */
  const output = {
    dir: "dist",
    format: "amd",
    exports: "named",
    minifyInternalExports: true,
    chunkFileNames: (chunk) => `${folder}/${partName(chunk)}`,
    // A Korean page gets all its words in one request, but for those of Write and Learn.
    manualChunks: (path) => (path.endsWith(".ko.ts") && !isIn(path, "www/site") ? "korean" : null),
    onlyExplicitManualChunks: true,
  };
  return {
    ...bundle({ [name]: input }, output, [plugins, withLoader]),
    external: "n-queens:loader",
  };
}

const siteNotices = noticesFile([...pyodide(), ...clang()]);
const packageNotices = noticesFile([]);
const inSite = siteNotices.collect;
const inBoth = [inSite, packageNotices.collect];

const site = [
  worker("www/engine/count-worker.ts", "build/solve", inSite),
  worker("www/engine/count-worker.ts", "build/all", [oneWasmModule, inBoth]),
  worker("www/engine/check-worker.ts", "build/read", inSite),
  worker("www/engine/check-worker.ts", "build/all", [oneWasmModule, inBoth]),
  worker("www/site/write/worker/python.ts", "build/program", inSite),
  worker("www/site/write/worker/javascript.ts", "build/program", inSite),
  worker("www/site/write/worker/c/c.ts", "build/program", inSite),
  worker("www/site/write/worker/frame.ts", "build/program", inSite),
  script("www/entries/loader.ts", "build/loader.js", inSite),
  script("www/entries/script.ts", "dist/n-queens.js", [oneWasmModule, inSite]),
  script("www/site/article.tsx", "dist/article.js", inSite),
  scriptWithParts("www/entries/core.ts", "n-queens.core", "parts", inSite),
  scriptWithParts("www/entries/page.ts", "page", "page-parts", [
    siteFiles,
    inSite,
    siteNotices.write,
  ]),
];

const library = bundle(
  { index: "www/entries/index.ts", element: "www/entries/element.ts" },
  {
    dir: "lib",
    format: "es",
    chunkFileNames: "[name].js",
    // A program that wants only the solver gets none of the element.
    manualChunks(path) {
      if (path === resolve("www/entries/index.ts")) return null;
      return isIn(path, "build") || isIn(path, "www/engine") ? "engine" : "views";
    },
  },
  [oneWasmModule, packageNotices.collect, packageNotices.write],
);

export default process.env.N_QUEENS_SITE_ONLY ? site : [...site, library];
