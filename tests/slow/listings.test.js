import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { init, solve } from "n-queens";
import { which } from "../../scripts/shell.js";
import { parseListing, plainText } from "../../www/modes/watch/code/listing.ts";
import { range } from "../support/oracle.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "n-queens-listings-"));
after(() => rmSync(folder, { recursive: true }));
const binary = join(folder, "queens.exe");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

const LANGUAGES = {
  c: { tool: "cc", ending: "c", flags: ["-Wall", "-Werror"] },
  cpp: { tool: "c++", ending: "cpp", flags: ["-Wall", "-Werror"] },
  java: { tool: "java", ending: "java", sizes: [0, 7] },
  rust: { tool: "rustc", ending: "rs", flags: ["-D", "warnings"] },
  python: { tool: "python3", ending: "py" },
  javascript: { tool: "node", ending: "js" },
};

const PROGRAMS = new URL("../../www/modes/watch/code/programs/", import.meta.url);

for (const path of readdirSync(PROGRAMS, { recursive: true }).filter((path) =>
  path.endsWith(".txt"),
)) {
  // Java is slow to start, so it gets fewer sizes.
  const { tool, ending, flags, sizes = range(9) } = LANGUAGES[basename(path, ".txt")];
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
