import assert from "node:assert/strict";
import { test } from "node:test";
import { check, format, init, parse, solve } from "n-queens";

await init();
const output = (n, notation) => [...solve(n)].map((board) => format(board, notation)).join("\n\n");

test("the report has each size, the mistakes and the lines passed over", async () => {
  const { correct, sizes, mistakes, skipped } = await check("[1,3,0,2]\n[1,3,0,2]\n[0,1,2,3]");
  assert.deepEqual(
    { correct, sizes, mistakes, skipped },
    {
      correct: false,
      sizes: [{ n: 4, found: 3, expected: 2, invalid: 1, repeated: 1, missing: 1 }],
      mistakes: [],
      skipped: [],
    },
  );
  assert.equal((await check("92", { n: 8 })).correct, true);
  assert.equal((await check("2113", { n: 8 })).mistakes[0].name, "one-diagonal");
  assert.equal((await check("2413", { n: 8, notation: "count" })).sizes[0].found, 2413);
});

test("a long text gives the same report from a worker", async () => {
  const text = `해 목록 👑\n${output(10, "grid")}\nDone`;
  const report = await check(text);
  assert.deepEqual([report.correct, report.skipped], [true, [1, text.split("\n").length]]);
  await assert.rejects(check("hello ".repeat(10_000)), { name: "RangeError", message: /no board/ });
});

test("a check can be cancelled, and a refusal leaves the module working", async () => {
  for (const text of ["1", output(11, "grid")]) {
    const controller = new AbortController();
    const checking = check(text, { n: 18, signal: controller.signal });
    setTimeout(() => controller.abort(), 5);
    await assert.rejects(checking, { name: "AbortError" });
  }
  await assert.rejects(check("92"), /only for a given n/);
  await assert.rejects(check("x".repeat(2 ** 25 + 1)), /32 MB/);
  await assert.rejects(check(92), TypeError);
  await assert.rejects(check("92", { n: -1 }), /n must be a whole number/);
  assert.throws(() => parse("Q".repeat(2 ** 24)), RangeError);
  assert.equal((await check(output(6, "fen"))).correct, true);
});
