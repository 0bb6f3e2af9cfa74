import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { init, solve } from "n-queens";
import { which } from "../../scripts/shell.js";
import { parseListing, plainText } from "../../www/modes/watch/code/listing.ts";
import { range } from "./oracle.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "n-queens-listings-"));
after(() => rmSync(folder, { recursive: true }));
const binary = join(folder, "queens.exe");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

const PROGRAMS = new URL("../../www/modes/watch/code/programs/", import.meta.url);

const COMPILED = {
  c: { tool: "cc", ending: "c", flags: ["-Wall", "-Werror"] },
  cpp: { tool: "c++", ending: "cpp", flags: ["-Wall", "-Werror"] },
  // Java is slow to start, so it gets fewer sizes.
  java: { tool: "java", ending: "java", sizes: [0, 7] },
  rust: { tool: "rustc", ending: "rs", flags: ["-D", "warnings"] },
};
const LANGUAGES = {
  ...COMPILED,
  python: { tool: "python3", ending: "py" },
  javascript: { tool: "node", ending: "js" },
};

/** Tests the listings of the compiled languages, or those of all the others. */
export function testListings({ compiled }) {
  for (const path of readdirSync(PROGRAMS, { recursive: true })) {
    const language = basename(path, ".txt");
    if (path.endsWith(".txt") && language in COMPILED === compiled)
      testListing(path, LANGUAGES[language]);
  }
}

function testListing(path, { tool, ending, flags, sizes = range(9) }) {
  const skip = !process.env.CI && !which(tool) && `${tool} is not installed`;
  test(`${path}, as copied, prints what solve finds`, { skip }, () => {
    const source = readFileSync(new URL(path, PROGRAMS), "utf8");
    const file = join(folder, `queens.${ending}`);
    for (const [n, by] of [...sizes.map((n) => [n, "row"]), [6, "column"]]) {
      writeFileSync(file, plainText(parseListing(source, n, by)));
      if (flags) run(tool, ...flags, file, "-o", binary);
      const printed = flags ? run(binary) : run(tool, file);
      const lines = [...solve(n)].map((solution) => ["[", ...solution, "]"].join(" "));
      assert.deepEqual(printed.trim().split(/\r?\n/), [...lines, `${lines.length}`], `N=${n}`);
    }
  });
}
