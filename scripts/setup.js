// Finds or fetches the tools of the build. It imports only Node's own modules, because it runs
// before node_modules exists.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, output, putFirstOnPath, ROOT, run, succeeds, WINDOWS, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
/** conda-forge has the wasm target for some releases only, and it must match the compiler. */
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";

export const CACHE =
  process.env.N_QUEENS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "n-queens");

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, file), "utf8");
const OLDEST_RUST = read("Cargo.toml").match(/rust-version = "(.+)"/)?.[1] ?? "";

/** @param {string} program */
const versionOf = (program) => output(program, "--version")?.split(" ")[1] ?? "0";

/** @param {string} program @param {string} oldest */
const isAtLeast = (program, oldest) =>
  versionOf(program).localeCompare(oldest, "en", { numeric: true }) >= 0;

function rustIsReady() {
  const libraries = output("rustc", "--print", "target-libdir", "--target", TARGET);
  return libraries !== null && existsSync(libraries) && isAtLeast("rustc", OLDEST_RUST);
}

/** Where conda puts the programs of an environment. @param {string} prefix */
const condaBin = (prefix) => (WINDOWS ? join(prefix, "Library", "bin") : join(prefix, "bin"));

/** Says whether it worked, which it cannot without a conda. @param {string} prefix @param {...string} packages */
function condaInstall(prefix, ...packages) {
  const conda = ["micromamba", "mamba", "conda"].find(which);
  if (!conda) return false;
  console.log(`Installing ${packages.join(" and ")} from conda-forge into ${prefix}...`);
  return succeeds(conda, "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages);
}

/** @param {string} root @param {string} crate @param {string} version @param {string} program */
function cargoInstall(root, crate, version, program) {
  console.log(`Compiling ${program} ${version} into ${root} (a minute or two, once)...`);
  const install = ["install", crate, "--version", version, "--bin", program, "--root", root];
  // These tools run for a moment only, so optimising them would cost more time than it saves.
  install.push("--debug", "--config", "profile.dev.debug=false");
  if (succeeds("cargo", ...install, "--locked")) return;
  console.log("A mirror may lack a crate that its lock file names. Trying without that file...");
  run("cargo", ...install);
}

function setUpRust() {
  if (rustIsReady()) return;
  const prefix = join(CACHE, "conda");
  if (!existsSync(condaBin(prefix))) {
    if (which("rustup") && isAtLeast("rustc", OLDEST_RUST)) {
      console.log(`Adding Rust's ${TARGET} target with rustup...`);
      if (output("rustup", "target", "add", TARGET) !== null) return;
      console.log("rustup could not fetch it. Rust from conda-forge takes about 2 GB.");
    }
    condaInstall(prefix, `rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`);
  }
  putFirstOnPath(condaBin(prefix));
  if (!rustIsReady()) {
    fail(
      `The build needs Rust ${OLDEST_RUST} or later with the ${TARGET} target.\n` +
        "Install rustup (and run `rustup update`), or install micromamba, then try again.",
    );
  }
}

function setUpWasmPack() {
  const root = join(CACHE, `wasm-pack-${WASM_PACK}`);
  putFirstOnPath(join(root, "bin"), condaBin(root));
  if (isAtLeast("wasm-pack", WASM_PACK) || condaInstall(root, `wasm-pack=${WASM_PACK}`)) return;
  cargoInstall(root, "wasm-pack", WASM_PACK, "wasm-pack");
}

/**
 * The program must be of the same version as the crate that it writes bindings for. wasm-pack could
 * fetch it, but where that download fails it compiles it with optimisation, which is much slower.
 */
function setUpBindgen() {
  const version = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const root = join(CACHE, `wasm-bindgen-${version}`);
  putFirstOnPath(join(root, "bin"));
  if (versionOf("wasm-bindgen") === version) return;
  cargoInstall(root, "wasm-bindgen-cli", version, "wasm-bindgen");
}

function setUpNodeModules() {
  const wanted = Object.entries(JSON.parse(read("package.json")).devDependencies);
  const isCurrent = wanted.every(([name, version]) => {
    const manifest = join("node_modules", name, "package.json");
    return existsSync(join(ROOT, manifest)) && JSON.parse(read(manifest)).version === version;
  });
  if (!isCurrent) {
    console.log("Installing npm packages...");
    run("npm", "ci", "--include=dev", "--ignore-scripts");
  }
  putFirstOnPath(join(ROOT, "node_modules", ".bin"));
}

/** Puts every tool on this process's PATH. Does nothing where all are there already. */
export function setUp() {
  setUpNodeModules();
  setUpRust();
  setUpWasmPack();
  setUpBindgen();
}
