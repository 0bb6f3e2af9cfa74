import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Search, solve } from "n-queens";
import { published, range } from "../support/oracle.js";

test("a call before init says what to do, and init is harmless twice", async () => {
  assert.throws(() => solve(4), /await init\(\)/);
  await Promise.all([init(), init()]);
  await init();
});

test("solve gives plain arrays, in the published numbers", () => {
  assert.deepEqual(
    [...solve(4)],
    [
      [1, 3, 0, 2],
      [2, 0, 3, 1],
    ],
  );
  assert.deepEqual([...solve(0)], [[]]);
  for (const n of range(11)) assert.equal([...solve(n)].length, published.total.byN[n]);
  for (const n of range(11).slice(1))
    assert.equal([...solve(n, { unique: true })].length, published.unique.byN[n]);
});

test("solve is lazy, and iterators do not disturb each other", () => {
  const [large, small] = [solve(20), solve(4)];
  assert.equal(large.next().value.length, 20);
  assert.deepEqual(small.next().value, [1, 3, 0, 2]);
  large.return();
  assert.deepEqual([...small], [[2, 0, 3, 1]]);
});

test("steps and states have exactly the documented shape", () => {
  const search = new Search(4);
  const start = {
    n: 4,
    index: 0,
    step: null,
    queens: [],
    tried: 0,
    placed: 0,
    solutions: 0,
    done: false,
  };
  assert.deepEqual(search.state, start);
  assert.deepEqual(search.step(), { index: 1, kind: "place", row: 0, col: 0 });
  assert.deepEqual(search.step(), {
    index: 2,
    kind: "reject",
    row: 1,
    col: 0,
    conflict: { row: 0, col: 0, line: "column" },
  });
  assert.deepEqual(search.back().queens, [[0, 0]]);
  assert.deepEqual(search.seek(31).step, { index: 31, kind: "solution", solution: [1, 3, 0, 2] });
  assert.deepEqual(search.seek(1e30).step, { index: 78, kind: "remove", row: 0, col: 3 });
  assert.equal(search.step(), null);
  assert.deepEqual(search.seek(-5), start);
  assert.deepEqual(search.back(), start);
});

test("a seed gives the same search in wasm as in native code", () => {
  const { index, step } = new Search(8, { strategy: "min-conflicts", seed: 7 }).seek(Infinity);
  assert.deepEqual([index, step.solution], [17, [3, 0, 4, 7, 1, 6, 2, 5]]);
});

test("bad arguments are named, and the module goes on working", () => {
  for (const n of [-1, 2.5, Number.NaN, 33, 2 ** 32 + 4]) {
    const error = {
      name: "RangeError",
      message: `n must be a whole number from 0 to 32, not ${n}`,
    };
    assert.throws(() => solve(n), error);
    assert.throws(() => new Search(n), error);
  }
  for (const n of ["8", undefined, null, 8n, Symbol("8"), Object.create(null)])
    assert.throws(() => solve(n), TypeError);
  assert.throws(() => solve(4, null), /options must be an object/);
  assert.throws(() => solve(4, { unique: "yes" }), TypeError);
  assert.throws(() => solve(4, { queens: [[0, 4]] }), {
    name: "RangeError",
    message: /\[0, 4\].*0 to 3/,
  });
  assert.throws(() => solve(4, { blocked: [1, 2] }), {
    name: "TypeError",
    message: /blocked\[0\]/,
  });
  assert.throws(() => new Search(4, { strategy: "magic" }), /"backtracking".*not "magic"/);
  assert.throws(() => new Search(4, { seed: 2 ** 32 }), RangeError);
  assert.throws(() => new Search(4).seek(1.5), RangeError);
  assert.equal([...solve(8)].length, 92);
});
