import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { minify } from "terser";
import { ROOT, run } from "./shell.js";

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: "ascii",
  target: ["chrome105", "firefox110", "safari16.4"],
  logLevel: "warning",
};

/** The element adopts its styles from a string. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...COMMON, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** A second minifier takes a little more off the script that every embed loads. */
async function shrinkScript() {
  const path = join(ROOT, "dist/n-queens.js");
  const options = { compress: { passes: 2 }, format: { ascii_only: true, comments: false } };
  const { code = "" } = await minify(readFileSync(path, "utf8"), { ecma: 2020, ...options });
  writeFileSync(path, code);
  console.log(`dist/n-queens.js: ${gzipSync(code).length} bytes gzipped`);
}

export async function bundle() {
  for (const folder of ["dist", "lib"])
    rmSync(join(ROOT, folder), { recursive: true, force: true });
  const scripts = { ...COMMON, plugins: [cssAsText] };
  await Promise.all([
    build({
      ...scripts,
      entryPoints: { "n-queens": "www/js/script.js", page: "www/js/page/main.js" },
      outdir: "dist",
    }),
    build({
      ...COMMON,
      entryPoints: ["www/js/page/page.css", "www/js/page/tutorial.css"],
      outdir: "dist",
    }),
    build({
      ...scripts,
      entryPoints: ["www/js/index.js", "www/js/element.js"],
      format: "esm",
      splitting: true,
      minify: false,
      outdir: "lib",
    }),
  ]);
  for (const name of readdirSync(join(ROOT, "www")).filter((name) => /\.(html|svg)$/.test(name))) {
    copyFileSync(join(ROOT, "www", name), join(ROOT, "dist", name));
  }
  run("tsc");
  copyFileSync(join(ROOT, "www/js/element-types.d.ts"), join(ROOT, "lib/types/element-types.d.ts"));
  await shrinkScript();
}
