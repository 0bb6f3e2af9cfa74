// Finds or fetches the tools of the build. It imports only Node's own modules, because it runs
// before node_modules exists.

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, output, putFirstOnPath, ROOT, run, WINDOWS, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
/** conda-forge has the wasm target for some releases only, and it must match the compiler. */
const CONDA_RUST = "1.96.0";

export const CACHE =
  process.env.N_QUEENS_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "n-queens");

/** @param {string} file */
const read = (file) => readFileSync(join(ROOT, file), "utf8");
const OLDEST_RUST = read("Cargo.toml").match(/rust-version = "(.+)"/)?.[1] ?? "";

function rustIsRecent() {
  const version = output("rustc", "--version")?.split(" ")[1] ?? "0";
  return version.localeCompare(OLDEST_RUST, "en", { numeric: true }) >= 0;
}

function rustIsReady() {
  const libraries = output("rustc", "--print", "target-libdir", "--target", TARGET);
  return libraries !== null && existsSync(libraries) && rustIsRecent();
}

function setUpRust() {
  if (rustIsReady()) return;
  const prefix = join(CACHE, "conda");
  const bin = WINDOWS ? join(prefix, "Library", "bin") : join(prefix, "bin");
  if (!existsSync(bin)) {
    if (which("rustup") && rustIsRecent()) {
      console.log(`Adding Rust's ${TARGET} target with rustup...`);
      if (output("rustup", "target", "add", TARGET) !== null) return;
      console.log("rustup could not fetch it.");
    }
    const conda = ["micromamba", "mamba", "conda"].find(which);
    if (conda) {
      console.log(`Installing Rust ${CONDA_RUST} from conda-forge into ${prefix} (about 2 GB)...`);
      const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
      run(conda, "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages);
    }
  }
  putFirstOnPath(bin);
  if (!rustIsReady()) {
    fail(
      `The build needs Rust ${OLDEST_RUST} or later with the ${TARGET} target.\n` +
        "Install rustup (and run `rustup update`), or install micromamba, then try again.",
    );
  }
}

/** The program must be of the same version as the crate that it writes bindings for. */
function setUpBindgen() {
  const version = read("Cargo.lock").match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? "";
  const root = join(CACHE, `wasm-bindgen-${version}`);
  putFirstOnPath(join(root, "bin"));
  if (output("wasm-bindgen", "--version")?.split(" ")[1] === version) return;
  console.log(`Building wasm-bindgen into ${root} (about a minute, once)...`);
  const install = ["install", "wasm-bindgen-cli", "--version", version, "--debug"];
  install.push("--bin", "wasm-bindgen", "--root", root);
  // A mirror may lack a crate that the program's lock file names. Its output is the same without.
  if (output("cargo", ...install, "--locked") === null) run("cargo", ...install);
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
  setUpBindgen();
}
