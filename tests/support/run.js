import "../../scripts/build.js";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../../scripts/shell.js";

const { findChromium } = await import("./chromium.js");
process.env.CHROMIUM = findChromium();

const files = ["tests/js", "tests/browser", "tests/released"].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(folder, name)),
);

run("cargo", "test");
run(process.execPath, "--import=tsx", "--test", "--test-reporter=spec", ...files);
