// `npm run bench` runs every benchmark; `npm run bench -- count --full` passes words to one.

import "../scripts/build.js";
import { run } from "../scripts/shell.js";

const BENCHMARKS = [
  "search",
  "count",
  "memory",
  "find",
  "boards",
  "puzzles",
  "check",
  "program",
  "frames",
];
const words = process.argv.slice(2);
const named = BENCHMARKS.filter((name) => words.includes(name));

for (const name of named.length > 0 ? named : BENCHMARKS) {
  run(process.execPath, "--import=tsx", `benches/${name}.js`, ...words);
}
