import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { scriptAndParts } from "./core.js";
import { bundle, bundleAsOne, CSS_OPTIONS, minified } from "./rollup.js";
import { ROOT, run } from "./shell.js";

const ENGINE = ["build", "www/engine"];

/** @param {string} path @param {string} code */
function write(path, code) {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), code);
}

/** Writes dist/. */
export async function buildSite() {
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  const scripts = [
    ["n-queens.js", await minified(await bundleAsOne("entries/script.ts", { isWhole: true }))],
    ["article.js", await minified(await bundleAsOne("site/article.ts"))],
    ...(await scriptAndParts("n-queens.core", "entries/core.ts", "parts")),
    ...(await scriptAndParts("page", "entries/page.ts", "page-parts")),
  ];
  for (const [path, code] of scripts) {
    write(join("dist", path), code);
    if (path.startsWith("n-queens"))
      console.log(`dist/${path}: ${gzipSync(code).length} bytes gzipped`);
  }
  /** @type {typeof import("../www/ui/palette.ts")} */
  const { themeCss } = await tsImport("../www/ui/palette.ts", import.meta.url);
  const styles = ["www/site/page.css", "www/site/tutorial.css"];
  await build({
    ...CSS_OPTIONS,
    entryPoints: styles,
    outdir: "dist",
    banner: { css: themeCss(":root") },
  });
  for (const name of readdirSync(join(ROOT, "www/pages"))) {
    copyFileSync(join(ROOT, "www/pages", name), join(ROOT, "dist", name));
  }
}

/** Writes lib/, and checks the front end's types on the way. */
export async function buildPackage() {
  rmSync(join(ROOT, "lib"), { recursive: true, force: true });
  const chunks = await bundle(
    { index: "entries/index.ts", element: "entries/element.ts" },
    {
      format: "es",
      chunkFileNames: "[name].js",
      // A program that wants only the solver gets none of the element.
      manualChunks(path) {
        if (path === join(ROOT, "www/entries/index.ts")) return null;
        return ENGINE.some((folder) => path.startsWith(join(ROOT, folder))) ? "engine" : "views";
      },
    },
    { isWhole: true },
  );
  for (const { fileName, code } of chunks) write(join("lib", fileName), code);
  run("tsc");
  copyFileSync(
    join(ROOT, "www/entries/element-types.d.ts"),
    join(ROOT, "lib/types/entries/element-types.d.ts"),
  );
}
