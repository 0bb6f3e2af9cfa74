// Limits that take long to reach: a program's time and memory, and the page's own memory.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shows, siteUnderTest, untilIdle } from "../support/browser.js";
import { Faults, PATIENT, program, run, TIMELESS } from "../support/programs.js";

const open = siteUnderTest();
const { post } = open;
const PAGE = "?mode=check&n=6#program";

test("an endless loop ends at the time limit, with the search so far", async () => {
  const page = await open(PAGE, PATIENT);
  const code = program("array.py", "count += 1", "while True: count += 1");
  assert.match(
    (await run(page, code)).text,
    /Line 14: .*time limit of 10 seconds.*up to where it/s,
  );
  await shows(page, "solution 1");
  const compiled = program("pointer.c", "return sum;", "while (row == n) {}");
  assert.match((await run(page, compiled)).text, /Line 17: .*time limit.*up to where it/s);
});

test("the memory limit ends a program with its message and its line", async () => {
  const page = await open(PAGE, TIMELESS);
  const faults = new Faults();
  for (const [code, message] of [
    ["const all = [];\nfor (;;) all.push(new Array(1e6).fill(0));", /Line 2: .*memory limit/],
    ["const all = [];\nwhile (true) all.push([all.length]);", /Line 2: .*memory limit/],
    ["n = 8\nboard = [0] * 10**10", /Line 2: .*memory limit/],
    ["all = []\nwhile True:\n    all.append([0] * 10**6)", /Line 3: .*memory limit/],
  ]) {
    await faults.note(code, async () => assert.match((await run(page, code)).text, message));
  }
  faults.assertNone();
});

test("memory that a program has let go of does not count toward its limit", async () => {
  const page = await open("?mode=check&n=11#program", TIMELESS);
  const code = program(
    "judge.js",
    "  if (row === N)",
    "  Array(N * N * 9).fill(0)\n  if (row === N)",
  );
  assert.match((await run(page, code)).text, /^Right for all 9 sizes/);
});

test("adding and removing a thousand leaks neither elements nor wasm memory", async () => {
  const prepare = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.memory = instance.exports.memory;
      return instance;
    };
  };
  const page = await post("", { prepare });
  const churn = (count) =>
    page.evaluate(async (count) => {
      window.removed ??= [];
      for (let i = 0; i < count; i++) {
        const element = document.createElement("n-queens");
        Object.assign(element, {
          n: 6,
          autoplay: true,
          mode: ["watch", "solutions", "compare", "play", "count"][i % 5],
        });
        document.body.append(element);
        await element.ready;
        element.remove();
        window.removed.push(new WeakRef(element));
        if (i % 10 === 0) await window.waitFrames(1);
      }
      return window.memory.buffer.byteLength;
    }, count);
  const settled = await churn(100);
  assert.ok((await churn(1000)) <= settled + 2 ** 20);
  await untilIdle(page);
  await page.requestGC();
  await page.requestGC();
  assert.equal(
    await page.evaluate(() => window.removed.filter((reference) => reference.deref()).length),
    0,
  );
});
