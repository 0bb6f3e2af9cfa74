// `npm test`, and with the argument `slow`, `npm run test:slow`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { setUp } from "../../scripts/setup.js";
import { fail, ROOT } from "../../scripts/shell.js";

const CORES = availableParallelism();
/** A browser spends half of its time waiting for frames, so each core takes two lanes. */
const LANES = Math.min(2 * CORES, 8);
/** These are dealt out first, so that no lane gets two of them. */
const LONGEST = ["posts", "program", "compiled", "learn", "looks"];

/** For each command, a promise of a message if it fails. */
const running = [];

/** Starts a command beside those that are running. */
function start(...command) {
  const child = spawn(command[0], command.slice(1), { cwd: ROOT, stdio: "inherit" });
  process.on("exit", () => child.kill());
  running.push(once(child, "exit").then(([code]) => code !== 0 && `Failed: ${command.join(" ")}`));
}

const filesIn = (folder) =>
  readdirSync(join(ROOT, "tests", folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join("tests", folder, name));

const startNode = (...args) => start(process.execPath, "--test-reporter=spec", ...args);

const startFileByFile = (folder) =>
  startNode("--import=tsx", "--test", `--test-concurrency=${CORES}`, ...filesIn(folder));

function startLanes(...folders) {
  const rank = (file) => LONGEST.indexOf(basename(file, ".test.js"));
  const files = folders.flatMap(filesIn).sort((a, b) => rank(b) - rank(a));
  for (let lane = 0; lane < LANES; lane++)
    startNode("tests/support/lane.js", ...files.filter((_, i) => i % LANES === lane));
}

const isSlow = process.argv[2] === "slow";

// The set-up installs the packages that the later imports need.
setUp();
// This comes before the tests, so that they do not all install a browser at once.
const { findChromium } = await import("./chromium.js");
console.log(`Testing in ${findChromium({ prefersShell: true })}`);

// The build leaves a core free, and the crate's tests do not need it.
if (!isSlow) start("cargo", "test", "--quiet");
await import("../../scripts/build.js");
startFileByFile(isSlow ? "slow" : "js");
if (!isSlow) startLanes("browser", "released");

const failures = (await Promise.all(running)).filter(Boolean);
if (failures.length > 0) fail(failures.join("\n"));
console.log("\nAll tests passed.");
