// The steps and seeds that stored links rely on, and the names that the user docs show.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { findOne, init, Search } from "n-queens";
import { range } from "../support/oracle.js";
import { records } from "../support/released.js";

await init();
const assertReleased = records("engine");
const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

const diagonal = (n) => range(n).map((i) => [i, i]);
const PUZZLES = {
  "N=0": { n: 0 },
  "N=1": { n: 1 },
  "N=3": { n: 3 },
  "N=4": { n: 4 },
  "N=6": { n: 6 },
  "N=8": { n: 8 },
  "N=32": { n: 32 },
  "a given queen": { n: 7, queens: [[3, 1]] },
  "given queens that clash": { n: 6, queens: diagonal(2) },
  "blocked squares": { n: 6, blocked: diagonal(6) },
  "a blocked row": { n: 5, blocked: range(5).map((col) => [3, col]) },
  "both, N=9": { n: 9, queens: [[8, 2]], blocked: diagonal(5) },
  "both, N=20": { n: 20, queens: [[10, 3]], blocked: diagonal(20) },
};
const STRATEGIES = ["backtracking", "exhaustive", "bitmask", "fewest-choices", "min-conflicts"];

/** The first 5,000 states, and one far beyond them. */
function history({ n, ...options }) {
  const search = new Search(n, options);
  const states = [search.state];
  while (states.length < 5000 && search.step()) states.push(search.state);
  return [...states, search.seek(1_000_000)];
}

for (const strategy of STRATEGIES) {
  test(`${strategy} takes its released steps`, () => {
    for (const [name, puzzle] of Object.entries(PUZZLES)) {
      const histories = [0, 7, 2 ** 32 - 1].map((seed) => history({ ...puzzle, strategy, seed }));
      assertReleased(`${strategy}: ${name}`, digest(histories));
    }
  });
}

test("findOne gives its released board for each seed", async () => {
  const boards = async ({ n, ...options }, seeds) => {
    const found = [];
    for (const seed of seeds) found.push(await findOne(n, { ...options, seed }));
    return digest(found);
  };
  for (const [name, puzzle] of Object.entries(PUZZLES)) {
    assertReleased(`findOne: ${name}`, await boards(puzzle, [...range(50), 2 ** 32 - 1]));
  }
  for (const n of [12, 19, 27, 33, 34, 50, 1000]) {
    assertReleased(`findOne: N=${n}`, await boards({ n }, range(100)));
  }
  for (const n of [65_537, 1_000_000]) {
    assertReleased(`findOne: N=${n}`, await boards({ n }, [0, 1]));
  }
  assertReleased("findOne: N=32, hard seeds", await boards({ n: 32 }, [165, 191, 282, 299, 451]));
});

test("the package has its documented exports", async () => {
  const api = await import("n-queens");
  for (const name of [
    "check",
    "conflicts",
    "count",
    "findOne",
    "format",
    "init",
    "parse",
    "solve",
  ]) {
    assert.equal(typeof api[name], "function", name);
  }
  for (const name of ["step", "back", "seek", "state"]) assert.ok(name in Search.prototype, name);
  assert.equal(typeof (await import("n-queens/element")).NQueensElement, "function");
});

test("dist/ has the files that links and the docs name", () => {
  const files = [
    "embed.html",
    "example-c.html",
    "example-pseudocode.html",
    "index.html",
    "n-queens.js",
    "n-queens.core.js",
    "parts",
    "tutorial.html",
    "tutorial.ko.html",
  ];
  const isMissing = (file) => !existsSync(new URL(import.meta.resolve(`n-queens/dist/${file}`)));
  assert.deepEqual(files.filter(isMissing), []);
});
