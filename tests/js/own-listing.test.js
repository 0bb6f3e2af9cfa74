// Reading an author's listing: its clauses, its functions, and Share's guess at its lines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clausesOf } from "../../www/modes/watch/code/clauses.ts";
import { scopeOf } from "../../www/modes/watch/code/own-listing.ts";
import { guessLines } from "../../www/site/guess-lines.ts";
import { listingOf, read } from "../support/examples.js";
import { range } from "../support/oracle.js";

/** In each of these the earlier queen is on row `i`, and the new one on `row` and `col`. */
const CONDITIONS = [
  "b[i] == col",
  "b[row] === b[i]",
  "b[i] - i == col - row",
  "b[i] + i == col + row",
  "row - i == col - b[i]",
  "row - i == b[i] - col",
  "b[i] == col + (row - i)",
  "b[i] == col - (row - i)",
  "(b[row] - b[i]) == -(i - row)",
  "i - row == -(b[i] - b[row])",
  "abs(b[i] - col) == abs(i - row)",
];

test("a clause is named for the lines along which it really holds", () => {
  for (const condition of CONDITIONS) {
    const holds = new Function("b", "i", "row", "col", "abs", `return ${condition}`);
    const offsets = { column: 0, diagonal: 2, antidiagonal: -2 };
    const expected = Object.keys(offsets).filter((line) =>
      holds([0, 4, 0, 4 + offsets[line]], 1, 3, 4 + offsets[line], Math.abs),
    );
    for (const line of [
      `\tif (ok && ${condition}) return 0; // a || b`,
      `if ${condition} or i < 0:`,
    ]) {
      const found = clausesOf(line).map(({ from, to, lines }) => [line.slice(from, to), lines]);
      assert.deepEqual(found, [[condition, expected]], line);
    }
  }
});

test("flags are told apart by their indices, and unclear clauses are left alone", () => {
  const linesIn = (line) => clausesOf(line).map(({ lines }) => `${lines}`);
  for (const line of [
    "if (!used[c] && !up[r + c] && !down[r - c + n - 1]) {",
    "if (used[c] == 0 && up[c+r] == false && down[n-1-r+c] == 0)",
    "if c in cols or r + c in up or (r - c) in down: continue",
  ])
    assert.deepEqual(linesIn(line), ["column", "antidiagonal", "diagonal"], line);
  for (const line of ["if (a[c] || b[d] || e[f])", "if (g[i][j] || g[i][k])", "if ((a | b) & bit)"])
    assert.deepEqual(linesIn(line), [], line);
});

const written = (values) =>
  Object.entries(values)
    .filter(([, value]) => `${value ?? ""}`)
    .map((entry) => entry.join(":"));

for (const post of ["example-c.html", "example-pseudocode.html"]) {
  test(`the guess for the listing of ${post} is what the post says`, () => {
    const { roles, names, look } = guessLines(listingOf(post).split("\n"));
    assert.equal(look.base, post === "example-c.html" ? undefined : "1");
    const [, given, lines] = read(`www/pages/${post}`).match(/names="(.*?)" lines="(.*?)"/);
    assert.equal(written(roles).join(" "), lines);
    const { board, ...others } = names;
    assert.deepEqual(written(board === "board" ? others : names).sort(), given.split(" ").sort());
  });
}

test("an array of flags is not taken for the board, and its undo is found", () => {
  const { roles, names } = guessLines([
    "void go(int y) {",
    "  if (y == size) { ans++; return; }",
    "  for (int x = 0; x < size; x++) {",
    "    if (used[x] || up[x + y] || down[x - y + size]) continue;",
    "    used[x] = 1;",
    "    up[x + y] = down[x - y + size] = 1;",
    "    go(y + 1);",
    "",
    "    // back",
    "    used[x] = 0;",
    "    up[x + y] = down[x - y + size] = 0;",
    "  }",
    "}",
  ]);
  assert.deepEqual(written(names), ["n:size", "row:y", "col:x", "solutions:ans"]);
  assert.equal(
    written(roles).join(" "),
    "goal:2 solution:2 loop:3 choose:5,6 check:4 recurse:7 undo:10,11 column:4 diagonal:4 antidiagonal:4",
  );
});

test("a test that walks by distance has no row variable, and its clauses are told apart", () => {
  const condition =
    "if (q[row - i] === col || q[row - i] === col - i || q[row - i] === col + i) return false;";
  assert.deepEqual(
    clausesOf(condition).flatMap(({ lines }) => lines),
    ["column", "diagonal", "antidiagonal"],
  );
  const { roles, names } = guessLines(["for (let i = 1; i <= row; i++)", `  ${condition}`]);
  assert.deepEqual(
    [written(roles), written(names)],
    [["column:2", "diagonal:2", "antidiagonal:2"], []],
  );
});

test("a program that counts from 1 and tests on entry is guessed without a false row", () => {
  const { roles, names, look } = guessLines([
    "void queens(int i) {",
    "  if (promising(i))",
    "    if (i == n) print();",
    "    else",
    "      for (int j = 1; j <= n; j++) {",
    "        col[i + 1] = j;",
    "        queens(i + 1);",
    "      }",
    "}",
  ]);
  assert.deepEqual(
    [roles.check, written(names), look],
    [[2], ["col:j", "board:col"], { base: "1" }],
  );
});

test("a grid is not shown as a list of columns, and its direction is guessed", () => {
  const lines = [
    "def go(col):",
    "  for i in range(N):",
    "    board[i][col] = 1",
    "    go(col + 1)",
  ];
  const { names, look } = guessLines(lines);
  assert.deepEqual(look, { by: "column" });
  const listing = lines.map((text) => ({ pieces: [{ text }], tags: [] }));
  assert.deepEqual(scopeOf(listing, { row: names.row, col: names.col }).names, {
    n: "N",
    row: "col",
    col: "i",
  });
});

test("an undo after the loop is found, but not one in the next function", () => {
  const search = ["def go(c):", "  for r in range(n):", "    board[c] = r", "    go(c + 1)"];
  assert.deepEqual(guessLines([...search, "", "", "  board[c] = 0"]).roles.undo, [7]);
  assert.deepEqual(guessLines([...search, "def clear(c):", "  board[c] = 0"]).roles.undo, []);
});

test("no line is too odd to read", () => {
  const pieces = [
    "(",
    ")",
    "[",
    "]",
    "||",
    " or ",
    "-",
    "==",
    "a",
    " ",
    "\t",
    "|",
    "if",
    "+1",
    "for ",
  ];
  let seed = 1;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  for (let i = 0; i < 500; i++) {
    const lines = range(6).map(() => range(12).map(pick).join(""));
    guessLines(lines);
    for (const line of lines) {
      const ends = clausesOf(line).flatMap(({ from, to }) => [from, to]);
      assert.deepEqual(
        ends,
        ends.toSorted((a, b) => a - b),
        line,
      );
    }
  }
});
