import "./build.js"; // Checks the front end's types as it writes the package's.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./shell.js";

const STRATEGIES = "src/search/strategies";

// Named one by one, because rustfmt does not follow the modules that a macro declares.
const strategies = readdirSync(join(ROOT, STRATEGIES)).map((file) => join(STRATEGIES, file));
run("cargo", "fmt", "--check", "--", ...strategies);
run("cargo", "clippy", "--all-targets", "--", "-D", "warnings");
run(
  "cargo",
  "clippy",
  "--target",
  "wasm32-unknown-unknown",
  "--all-features",
  "--",
  "-D",
  "warnings",
);
run("biome", "ci", "--error-on-warnings", "--colors=off");
run(process.execPath, "scripts/browser-floor.js");
run("knip");
run("tsc", "-p", "scripts");
run("publint", "--strict", "--pack", "false");
run("cargo", "package", "--package", "n-queens", "--quiet", "--allow-dirty");
