import "./build.js"; // Checks the front end's types as it writes the package's.
import { run } from "./shell.js";

run("cargo", "fmt", "--check");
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
run("tsc", "-p", "scripts");
run("publint", "--strict", "--pack", "false");
run("cargo", "package", "--quiet", "--allow-dirty");
