import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import { init, solve } from "n-queens";
import { which } from "../../scripts/shell.js";
import { module } from "../../www/engine/modules/search.ts";
import { SearchTrack } from "../../www/engine/track.ts";
import { parseListing, plainText } from "../../www/modes/watch/code/listing.ts";
import { valuesAt } from "../../www/modes/watch/code/values.ts";
import { range } from "./oracle.js";

await Promise.all([init(), module.load()]);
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

/** For each language, a statement that prints "=", some numbers, and the board. */
const PROBES = {
  c: (names) =>
    `printf("=");${names.map((name) => `printf(" %lld", (long long)${name});`).join("")}
     for (int i = 0; i < N; i++) { printf(" %d", board[i]); } puts("");`,
  cpp: (names) =>
    `std::cout << "="${names.map((name) => ` << " " << ${name}`).join("")};
     for (int i : board) { std::cout << " " << i; } std::cout << "\\n";`,
  java: (names) =>
    `System.out.print("="${names.map((name) => ` + " " + ${name}`).join("")});
     for (int i : board) System.out.print(" " + i); System.out.println();`,
  rust: (names) =>
    `print!("=${names.map((name) => ` {${name}}`).join("")}");
     for i in board.iter() { print!(" {i}") } println!();`,
  python: (names) => `print("=", ${names}, *board)`,
  javascript: (names) => `console.log(["=", ${names}, ...board].map(String).join(" "));`,
};
const TAGS = { place: "choose", remove: "undo", solution: "record" };

/** Tests the listings of the compiled languages, or those of all the others. */
export function testListings({ compiled }) {
  for (const path of readdirSync(PROGRAMS, { recursive: true })) {
    const language = basename(path, ".txt");
    if (path.endsWith(".txt") && language in COMPILED === compiled) testListing(path, language);
  }
}

/** What Variables shows at each step of a search, with the kind of the step. */
function shownValues(n, strategy, listing) {
  const track = new SearchTrack({ n, strategy });
  const shown = [];
  while (!track.moment.done) {
    track.go(track.moment.index + 1, {}, Infinity);
    const { globals, ofSearch, ofTest, board } = valuesAt(
      track.moment,
      { strategy, by: "row" },
      listing,
    );
    const values = [...globals, ...ofSearch, ...ofTest].filter(([, value]) => value !== undefined);
    shown.push({ kind: track.moment.step.kind, values, board: board.entries, ...track.state });
  }
  track.close();
  return shown;
}

function testListing(path, language) {
  const { tool, ending, flags, sizes = range(9) } = LANGUAGES[language];
  const skip = !process.env.CI && !which(tool) && `${tool} is not installed`;
  const source = readFileSync(new URL(path, PROGRAMS), "utf8");

  function outputOf(code) {
    const file = join(folder, `queens.${ending}`);
    writeFileSync(file, code);
    if (flags) run(tool, ...flags, file, "-o", binary);
    return (flags ? run(binary) : run(tool, file)).trim().split(/\r?\n/);
  }

  test(`${path}, as copied, prints what solve finds`, { skip }, () => {
    for (const [n, by] of [...sizes.map((n) => [n, "row"]), [6, "column"]]) {
      const printed = outputOf(plainText(parseListing(source, n, by)));
      const lines = [...solve(n)].map((solution) => ["[", ...solution, "]"].join(" "));
      assert.deepEqual(printed, [...lines, `${lines.length}`], `N=${n}`);
    }
  });

  test(`${path} holds what Variables shows, after each lit line`, { skip }, () => {
    const lines = parseListing(source, 5, "row");
    // A refusal has no line of its own to follow, except in Python, where a probe can go before it.
    const tags = language === "python" ? { ...TAGS, reject: "refuse" } : TAGS;
    const shown = shownValues(5, dirname(path), { lines, language, names: {} }).filter(
      ({ kind }) => kind in tags,
    );
    const probe = (kind) =>
      PROBES[language](shown.find((step) => step.kind === kind).values.map(([name]) => name));
    const probed = lines.map((line) => {
      const text = plainText([line]);
      const [indent] = text.match(/^ */);
      if (tags.reject && /return False|continue/.test(text))
        return `${indent}${probe("reject")}\n${text}`;
      const kind = Object.keys(tags).find((kind) => line.tags.includes(tags[kind]));
      return kind ? `${text}${indent}${probe(kind)}\n` : text;
    });
    const held = outputOf(probed.join("")).filter((line) => line.startsWith("="));
    // The last step ends the search, and its lit line is outside every call.
    const inCalls = shown.filter(({ done }) => !done);
    assert.ok(inCalls.length > 100);
    assert.deepEqual(
      held.slice(0, inCalls.length),
      inCalls.map(({ values, board }) =>
        ["=", ...values.map(([, value]) => value), ...board].join(" "),
      ),
    );
  });
}
