// Builds the site, serves it, and builds it again whenever a source file is saved.

import { fork } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { setUp } from "./setup.js";
import { fail, ROOT } from "./shell.js";

setUp();
// These are among the packages that the set-up has just installed.
const { watch } = await import("chokidar");
const { default: sirv } = await import("sirv");

const SOURCES = ["src", "www", "wasm-module", ".cargo", "Cargo.toml", "rollup.config.js"];
const DEFAULT_PORT = 8080;
/** An editor may write several files for one save, and they should share a build. */
const SETTLE_MILLIS = 300;
const { PORT } = process.env;

/** @param {number} port 0 for any that is free @returns {Promise<string>} its address */
async function serve(port) {
  const server = createServer(sirv(join(ROOT, "dist"), { dev: true }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://localhost:${address.port}/`;
}

/** A build has a process of its own, so that it can neither block the server nor end it. */
async function build() {
  const env = { ...process.env, N_QUEENS_SITE_ONLY: "1" };
  const [status] = await once(fork(join(ROOT, "scripts/build.js"), { env }), "exit");
  return status === 0;
}

const address = await serve(PORT ? Number(PORT) : DEFAULT_PORT).catch((error) =>
  PORT ? fail(`Cannot serve on PORT=${PORT}: ${error.message}`) : serve(0),
);
const watcher = watch(SOURCES, { cwd: ROOT, ignoreInitial: true });

/** The compiler for C and C++ is slow to get the first time, so the page does not wait for it. */
let addingCompiler = Promise.resolve();
async function addCompiler() {
  await once(fork(join(ROOT, "scripts/clang.js")), "exit");
}

while (true) {
  // Listening starts before the build does, so a file that is saved during it is not missed.
  const saved = once(watcher, "all");
  const news = (await build()) ? `n-queens is at ${address}` : "The build failed.";
  console.log(`\n${news}\nSave a source file to build again.`);
  addingCompiler = addingCompiler.then(addCompiler);
  await saved;
  console.log("\nA source file has changed.");
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLIS));
}
