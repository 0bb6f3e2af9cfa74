import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init, solve } from "n-queens";
import { which } from "../../scripts/shell.js";
import { parseListing, plainText } from "../../www/js/features/watch/code/listing.js";
import { range } from "../support/oracle.js";

await init();
const folder = mkdtempSync(join(tmpdir(), "n-queens-listings-"));
after(() => rmSync(folder, { recursive: true }));
const binary = join(folder, "queens.exe");
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

const LANGUAGES = {
  c: { tool: "cc", ending: "c", flags: ["-Wall", "-Werror"] },
  rust: { tool: "rustc", ending: "rs", flags: ["-D", "warnings"] },
  python: { tool: "python3", ending: "py" },
  javascript: { tool: "node", ending: "js" },
};

for (const [language, { tool, ending, flags }] of Object.entries(LANGUAGES)) {
  const skip = !process.env.CI && !which(tool) && `${tool} is not installed`;
  test(`the ${language} listing, as copied, prints what solve finds`, { skip }, () => {
    const source = readFileSync(
      new URL(
        `../../www/js/features/watch/code/programs/backtracking/${language}.txt`,
        import.meta.url,
      ),
      "utf8",
    );
    const file = join(folder, `queens.${ending}`);
    for (const [n, by] of [...range(9).map((n) => [n, "row"]), [6, "column"]]) {
      writeFileSync(file, plainText(parseListing(source, n, by)));
      if (flags) run(tool, ...flags, file, "-o", binary);
      const printed = flags ? run(binary) : run(tool, file);
      const lines = [...solve(n)].map((solution) => ["[", ...solution, "]"].join(" "));
      assert.deepEqual(printed.trim().split(/\r?\n/), [...lines, `${lines.length}`], `N=${n}`);
    }
  });
}
