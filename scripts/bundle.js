import { copyFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { fail, ROOT, run } from "./shell.js";

const MAX_GZIPPED_BYTES = 100_000;

/** @type {import("esbuild").BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  charset: "ascii",
  target: ["chrome105", "firefox113", "safari16.4"],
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

function checkScript() {
  const script = readFileSync(join(ROOT, "dist/n-queens.js"));
  const gzipped = gzipSync(script).length;
  console.log(`dist/n-queens.js: ${gzipped} bytes gzipped`);
  if (gzipped > MAX_GZIPPED_BYTES) console.log(`That is over the limit of ${MAX_GZIPPED_BYTES}.`);
  // esbuild escapes strings, but leaves regular expressions as they are written.
  if (script.some((byte) => byte > 127)) fail("dist/n-queens.js must be pure ASCII.");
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
    build({ ...COMMON, entryPoints: ["www/css/page.css"], outdir: "dist" }),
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
  checkScript();
}
