// Writes dist/clang/. The compiler is no dependency of the package, so that an install from a git URL
// does not download it. Its files are made once, and kept in the cache.

import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { tsImport } from "tsx/esm/api";
import { listDownloads, writeClassicScript } from "./downloads.js";
import { CLANG } from "./notices.js";
import { CACHE } from "./setup.js";
import { fail, ROOT, run } from "./shell.js";

/** @type {typeof import("../www/site/write/clang/commands.ts")} */
const { clang, PRECOMPILED } = await tsImport(
  "../www/site/write/clang/commands.ts",
  import.meta.url,
);

const HOME = join(CACHE, `clang-${CLANG.version}`);
const PACKAGE = join(HOME, "node_modules", CLANG.name, "gen");
const SOURCES = join(ROOT, "www/site/write/clang");
/** Some static hosts take no larger file. */
const LARGEST_FILE = 25e6;

/** Other names by which programs include a header, and headers that they include for nothing. */
const ALIASES = {
  "Windows.h": "#include <windows.h>",
  "iostream.h": "#include <iostream>\nusing namespace std;",
  "process.h": "#include <stdlib.h>",
  ...Object.fromEntries(["stdafx.h", "pch.h", "tchar.h", "dos.h", "io.h"].map((it) => [it, ""])),
};

/** @typedef {{ [name: string]: Tree | string }} Tree */

/** @param {string} folder @returns {Tree} */
function treeOf(folder) {
  const entries = fs.readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    return [entry.name, entry.isFile() ? fs.readFileSync(path, "utf8") : treeOf(path)];
  });
  return Object.fromEntries(entries);
}

/**
 * A file of dist/clang/, which is made only if the cache has none from the same inputs. Its name has
 * their hash, so a browser may keep it for good. It is gzipped, under an ending that no server takes
 * for a content encoding.
 * @param {string} name @param {unknown} inputs @param {() => Promise<Uint8Array | string>} make
 */
async function asset(name, inputs, make) {
  const hash = createHash("sha256").update(JSON.stringify([CLANG.version, inputs]));
  const file = `${name}.${hash.digest("hex").slice(0, 10)}.bin`;
  const cached = join(HOME, file);
  if (!fs.existsSync(cached)) {
    const packed = await promisify(gzip)(await make());
    if (packed.length > LARGEST_FILE) fail(`${name} is too large for one file.`);
    // Another build may be reading the cache, and must never see half a file.
    fs.writeFileSync(`${cached}.${process.pid}`, packed);
    fs.renameSync(`${cached}.${process.pid}`, cached);
  }
  fs.copyFileSync(cached, join(ROOT, "dist/clang", file));
  return `clang/${file}`;
}

/** @param {string} name @param {string[]} command @param {Tree} files */
const compiled = (name, command, files) =>
  asset(name, [command, files], async () => {
    console.log(`Compiling ${name}...`);
    const { runLLVM } = await import(pathToFileURL(join(PACKAGE, "bundle.js")).href);
    const options = { decodeASCII: false, fetchProgress() {} };
    return (await runLLVM([...command, "-o", name], files, options))[name];
  });

async function script() {
  const outfile = join(HOME, "clang.js");
  await writeClassicScript('export { runLLVM } from "./bundle.js";', "clang", PACKAGE, outfile);
  // The library takes `fetch` as it loads, which is before the worker can supply its own.
  return `{ const globalThis = { fetch: (url) => self.fetch(url) }; ${fs.readFileSync(outfile, "utf8")} }`;
}

if (!fs.existsSync(join(PACKAGE, "bundle.js"))) {
  console.log(`Installing the C and C++ compiler into ${HOME} (100 MB, once)...`);
  const options = ["--global=false", "--ignore-scripts", "--no-audit", "--no-fund"];
  run("npm", "install", "--prefix", HOME, ...options, `${CLANG.name}@${CLANG.version}`);
}
fs.rmSync(join(ROOT, "dist/clang"), { recursive: true, force: true });
fs.mkdirSync(join(ROOT, "dist/clang"), { recursive: true });

const include = treeOf(join(SOURCES, "include"));
const headers = JSON.stringify({ ...ALIASES, ...include });
const runtime = {
  "runtime.c": fs.readFileSync(join(SOURCES, "runtime.c"), "utf8"),
  include: { "queens-imports.h": include["queens-imports.h"] },
};
const precompile = ["-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp"];
const own = fs.readdirSync(PACKAGE).filter((name) => name !== "bundle.js");

const [header, ...files] = await Promise.all([
  compiled(PRECOMPILED, clang("cpp", ...precompile, "/include/bits/stdc++.h"), {
    include: { bits: include.bits },
  }),
  compiled("runtime.o", clang("c", "-emit-obj", "-O2", "runtime.c"), runtime),
  asset("clang.js", [script, writeClassicScript].map(String), script),
  asset("headers.json", headers, async () => headers),
  ...own.map((name) => asset(name, null, () => fs.promises.readFile(join(PACKAGE, name)))),
]);
listDownloads("clang", files);
listDownloads("cpp", [header]);
