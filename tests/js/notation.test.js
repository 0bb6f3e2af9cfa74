import assert from "node:assert/strict";
import { test } from "node:test";
import { conflicts, findOne, format, init, parse, Search, solve } from "n-queens";
import { attack, range } from "../support/oracle.js";

await init();
const SQUARES = [
  [0, 1],
  [1, 3],
  [2, 0],
  [3, 2],
];

test("parse gives boards, the notation and the base", () => {
  const boards = [{ n: 4, queens: SQUARES, blocked: [] }];
  assert.deepEqual(parse("[2, 4, 1, 3]"), { boards, notation: "list", base: 1 });
  assert.deepEqual(parse("3 1 4 2", { by: "column" }).boards, boards);
  assert.deepEqual(parse("a2 b4 c1 d3"), { boards, notation: "chess", base: null });
  assert.deepEqual(parse("[1, 1]", { base: 0 }).boards[0].queens, [
    [0, 1],
    [1, 1],
  ]);
});

test("format writes each notation", () => {
  const written = {
    list: "[ 1 3 0 2 ]",
    digits: "2413",
    pairs: "(0, 1) (1, 3) (2, 0) (3, 2)",
    grid: ". Q . .\n. . . Q\nQ . . .\n. . Q .",
    matrix: "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
    leetcode: '[".Q..","...Q","Q...","..Q."]',
    chess: "b4 d3 a2 c1",
    fen: "1Q2/3Q/Q3/2Q1",
  };
  for (const [notation, text] of Object.entries(written)) {
    assert.equal(format([1, 3, 0, 2], notation), text);
    assert.equal(parse(text).notation, notation);
  }
});

test("errors name the line and the cause, and the module goes on working", () => {
  const refusals = [
    ["[1, 2, 1, 2]", /^line 1: .*could be 0-based or 1-based/],
    [".Q..\n...Q\nQ..\n..Q.", /^line 3: row 3 is short/],
    ["[1, 3, 0, 9]", /9 is off a board of 4/],
    ["hello \ud800", /no board found/],
    ["x".repeat(2 ** 25 + 1), /32 MB/],
    ["퀸".repeat(2 ** 24), /32 MB/],
    ["99999999999Q/4294967295Q4294967295/Q", /row/],
    ["(0, 99999999999)", /off a board/],
  ];
  for (const [text, message] of refusals)
    assert.throws(() => parse(text), { name: "RangeError", message });
  assert.throws(() => parse(4), TypeError);
  assert.throws(() => parse("1", { base: 2 }), RangeError);
  assert.throws(() => format([0, 4], "list"), /solution\[1\].*not 4/);
  assert.throws(() => format(range(11), "digits"), /up to N=10/);
  assert.throws(() => format([0], "morse"), /"fen", not "morse"/);
  assert.throws(() => conflicts([[0, -1]]), RangeError);
  assert.throws(() => conflicts(range(2000).map((row) => [row, 0])), /at most 1000000/);
  assert.equal(parse("1302").base, 0);
});

test("conflicts names every pair and its line", () => {
  assert.deepEqual(
    conflicts([
      [0, 0],
      [0, 2],
      [2, 2],
      [1, 1],
    ]),
    [
      { a: [0, 0], b: [0, 2], line: "row" },
      { a: [0, 0], b: [2, 2], line: "diagonal" },
      { a: [0, 0], b: [1, 1], line: "diagonal" },
      { a: [0, 2], b: [2, 2], line: "column" },
      { a: [0, 2], b: [1, 1], line: "antidiagonal" },
      { a: [2, 2], b: [1, 1], line: "diagonal" },
    ],
  );
});

test("on tightly blocked boards of 28, findOne, solve and Search agree", async () => {
  let seed = 28;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const verdicts = new Set();
  for (const round of range(12)) {
    const blocked = range(28 * 28)
      .filter(() => random() < 0.7 + round / 100)
      .map((i) => [Math.floor(i / 28), i % 28]);
    const solution = await findOne(28, { blocked });
    verdicts.add(solution !== null);
    assert.equal(solve(28, { blocked }).next().done, solution === null);
    if (!solution) {
      assert.equal(
        new Search(28, { blocked, strategy: "fewest-choices" }).seek(Infinity).solutions,
        0,
      );
      continue;
    }
    const queens = solution.map((col, row) => [row, col]);
    assert.ok(queens.every((a, i) => queens.slice(0, i).every((b) => !attack(a, b))));
    assert.ok(blocked.every(([row, col]) => solution[row] !== col));
  }
  assert.equal(verdicts.size, 2);
});

test("a notation that is named is the only one read", () => {
  assert.deepEqual(parse("[1, 0]", { notation: "pairs" }).boards[0].queens, [[1, 0]]);
  assert.throws(() => parse("[1, 3, 0, 2]", { notation: "grid" }), /no board found in the grid/);
  assert.throws(() => parse("1", { notation: "count" }), /notation must be one of/);
});

test("repeats of a square attack others, and not each other", () => {
  const queens = [...range(200_000).map(() => [1, 1]), [1, 5]];
  assert.equal(conflicts(queens).length, 200_000);
  const mixed = range(40).map((i) => [(i * i) % 3, (i * 7) % 2]);
  const pairs = mixed.flatMap((a, i) =>
    mixed.slice(i + 1).flatMap((b) => (`${a}` !== `${b}` && attack(a, b) ? [[a, b]] : [])),
  );
  assert.deepEqual(
    conflicts(mixed).map(({ a, b }) => [a, b]),
    pairs,
  );
});
