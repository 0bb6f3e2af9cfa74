import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { count, findOne, init } from "n-queens";
import { isSolution, published, range } from "../support/oracle.js";

await init();
const answer = (n) => ({ total: published.total.byN[n], unique: published.unique.byN[n] ?? 1 });

/** Collects the workers that start while `work` runs. */
async function watchingWorkers(work, onStart = () => {}) {
  const started = [];
  const note = (worker) => onStart(worker, started.push(worker));
  process.on("worker", note);
  await work().finally(() => process.off("worker", note));
  return started;
}

test("counts are the published ones, on this thread and on workers", async () => {
  for (const n of range(19)) assert.deepEqual(await count(n), answer(n));
  for (const workers of [0, 1, 3]) {
    for (const n of [0, 2, 5, 14, 15]) assert.deepEqual(await count(n, { workers }), answer(n));
  }
});

test("with queens or blocked squares there is no unique count, and N may reach 32", async () => {
  assert.deepEqual(await count(8, { queens: [[0, 0]] }), { total: 4, unique: null });
  assert.deepEqual(
    await count(8, {
      queens: [
        [0, 0],
        [1, 1],
      ],
      workers: 2,
    }),
    { total: 0, unique: null },
  );
  const solution = await findOne(32);
  const queens = solution.slice(0, 30).map((col, row) => [row, col]);
  assert.equal((await count(32, { queens })).total, 1);
});

test("progress only grows, and ends at the answer", async () => {
  const reports = [];
  await count(17, { onProgress: (progress) => reports.push(progress) });
  assert.ok(reports.every(({ fraction }, i) => i === 0 || fraction >= reports[i - 1].fraction));
  assert.deepEqual(reports.at(-1), { fraction: 1, solutions: answer(17).total, secondsLeft: 0 });
});

test("aborting rejects with the reason and leaves no worker", async () => {
  for (const [n, options] of [
    [22, { workers: 2 }],
    [21, { workers: 0 }],
    [32, { workers: 2, queens: [[0, 0]] }],
  ]) {
    const controller = new AbortController();
    const counting = () =>
      count(n, { ...options, signal: controller.signal, onProgress: () => controller.abort() });
    const workers = await watchingWorkers(() => assert.rejects(counting, { name: "AbortError" }));
    assert.deepEqual(
      workers.map(({ threadId }) => threadId),
      Array(options.workers).fill(-1),
    );
  }
  await assert.rejects(
    count(8, { signal: AbortSignal.abort("why") }),
    (reason) => reason === "why",
  );
});

test("a worker that dies has its job redone, once", async () => {
  const killMidJob = (worker, number) => {
    let messages = 0;
    if (number <= 3)
      worker.on("message", () => ++messages === 3 && setImmediate(() => worker.terminate()));
  };
  const counting = async () => assert.deepEqual(await count(17, { workers: 2 }), answer(17));
  assert.ok((await watchingWorkers(counting, killMidJob)).length > 2);
});

test("if every worker dies, the calling thread finishes", async () => {
  const counting = async () => assert.deepEqual(await count(15, { workers: 2 }), answer(15));
  await watchingWorkers(counting, (worker) => worker.terminate());
});

test("an error in onProgress ends the count", async () => {
  const onProgress = () => assert.fail("mine");
  await assert.rejects(count(22, { onProgress }), /mine/);
});

test("Node exits by itself afterwards, with no warning about many workers", () => {
  const program =
    'import { init, count } from "n-queens"; await init(); process.on("warning", () => process.exit(1)); console.log((await count(15, { workers: 12 })).total)';
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", program], {
    encoding: "utf8",
    timeout: 600_000,
  });
  assert.match(printed, /2279184/);
});

test("limits and bad options are refused", async () => {
  await assert.rejects(count(23), {
    name: "RangeError",
    message: "n must be a whole number from 0 to 22, not 23",
  });
  await assert.rejects(
    count(33, { queens: [[0, 0]] }),
    /0 to 32 with queens or blocked squares, not 33/,
  );
  await assert.rejects(count(8, { workers: -1 }), /workers/);
  await assert.rejects(count(8, { onProgress: 1 }), TypeError);
  await assert.rejects(count(8, { signal: {} }), TypeError);
  await assert.rejects(findOne(10_000_001), /0 to 10000000, not 10000001/);
  await assert.rejects(findOne(40, { blocked: [[0, 0]] }), /0 to 32/);
});

test("findOne gives a plain, valid, seeded board, or null", async () => {
  for (const n of [0, 1, 4, 32, 33, 100_000]) {
    const solution = await findOne(n);
    assert.ok(Array.isArray(solution) && solution.length === n && isSolution(solution));
  }
  assert.deepEqual([await findOne(2), await findOne(3)], [null, null]);
  assert.deepEqual((await findOne(1000, { seed: 7 })).slice(0, 6), [389, 17, 900, 584, 454, 253]);
  assert.deepEqual(await findOne(8, { seed: 7 }), [0, 5, 7, 2, 6, 3, 1, 4]);
});

test("findOne can be aborted", async () => {
  const controller = new AbortController();
  setImmediate(() => controller.abort());
  await assert.rejects(findOne(10_000_000, { signal: controller.signal }), { name: "AbortError" });
});

test("counts at once share one pool, which is no larger than the machine or the work", async () => {
  let [alive, most] = [0, 0];
  const track = (worker) => {
    most = Math.max(most, ++alive);
    worker.on("exit", () => alive--);
  };
  const many = () => Promise.all(range(20).map((i) => count(14 + (i % 2), { workers: 128 })));
  const counting = async () =>
    assert.deepEqual(
      await many(),
      range(20).map((i) => answer(14 + (i % 2))),
    );
  await watchingWorkers(counting, track);
  assert.ok(most <= Math.max(availableParallelism(), 2), `${most} at once`);
  assert.equal(alive, 0);
  assert.equal((await watchingWorkers(() => count(2, { workers: 8 }))).length, 1);
});

test("a count that never ends does not keep the workers from another", async () => {
  const controller = new AbortController();
  const endless = count(22, { signal: controller.signal });
  assert.deepEqual(await count(15), answer(15));
  controller.abort();
  await assert.rejects(endless, { name: "AbortError" });
});

test("the join counts with a blocked square or a given queen, on workers", async () => {
  const corner = [[0, 0]];
  assert.equal((await count(16, { blocked: corner })).total, 14_336_284);
  assert.equal((await count(16, { queens: corner })).total, answer(16).total - 14_336_284);
});
