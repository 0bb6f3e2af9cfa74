import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findOne, init } from "n-queens";
import {
  button,
  frames,
  goTo,
  press,
  sentence,
  shows,
  siteUnderTest,
  until,
  untilIdle,
} from "../support/browser.js";
import { published, range } from "../support/oracle.js";

const open = siteUnderTest();
await init();

const table = (page) =>
  page
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells].slice(0, 3).map((cell) => Number(cell.textContent.replaceAll(",", ""))),
      ),
    );
const percent = async (page) => page.locator("progress").evaluate((bar) => bar.value);
const untilNoWorkers = async (page) =>
  Promise.all(
    page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve))),
  );

test("opening a post counts only what is instant, on no worker", async () => {
  let workers = 0;
  const page = await open("embed.html?mode=count", {
    setUp: (page) => page.on("worker", () => workers++),
  });
  await button(page, "Count N=14").waitFor();
  await untilIdle(page);
  assert.deepEqual([(await table(page)).length, workers], [14, 0]);
  assert.equal(await page.locator("progress:indeterminate").count(), 0);
});

/** Runs in the page. From `window.slowFrom` queens on, a worker takes 200 ms to get each batch. */
function slowDownWorkers() {
  window.slowFrom = 14;
  window.Worker = class extends Worker {
    postMessage(message) {
      this.n ??= message.puzzle.n;
      setTimeout(() => super.postMessage(message), this.n >= window.slowFrom ? 200 : 0);
    }
  };
}

test("the table fills, waits with an estimate, and can be paused, resumed and stopped", async () => {
  const page = await open("?mode=count", { setUp: (page) => page.addInitScript(slowDownWorkers) });
  await shows(page, /needs about .* on this machine/);
  await untilNoWorkers(page);
  assert.equal((await table(page)).length, 14);

  await press(page, "Count N=14");
  await press(page, "Pause");
  await untilNoWorkers(page);
  const kept = await percent(page);
  assert.ok(kept > 0);
  assert.match(await sentence(page), /Paused/);
  await press(page, "Resume");
  assert.ok((await percent(page)) >= kept);
  await page.evaluate(() => Object.assign(window, { slowFrom: 15 }).slowFrom);
  await button(page, "Count N=15").waitFor();

  await press(page, "Count N=15");
  await press(page, "Stop");
  await untilNoWorkers(page);
  assert.equal(await percent(page), 0);
  assert.deepEqual(
    await table(page),
    range(15).map((n) => [n, published.total.byN[n], published.unique.byN[n] ?? 1]),
  );
});

for (const how of ["paused", "running"]) {
  test(`a count that is ${how} is kept through a visit to another mode`, async () => {
    const page = await open("?mode=count", {
      setUp: (page) => page.addInitScript(slowDownWorkers),
    });
    await shows(page, /needs about .* on this machine/);
    await press(page, "Count N=14");
    await page.locator(".tally", { hasText: /\d\d%/ }).waitFor();
    if (how === "paused") await press(page, "Pause");
    const kept = await percent(page);
    await page.getByRole("link", { name: "Watch" }).click();
    // A tab starts its mode afresh once N has changed.
    await press(page, "5");
    await goTo(page, "Count");
    assert.match(await sentence(page), /N=14 Paused, with the finished work kept/);
    assert.ok((await percent(page)) >= kept);
    await page.evaluate(() => Object.assign(window, { slowFrom: 15 }).slowFrom);
    await press(page, "Resume");
    await button(page, "Count N=15").waitFor();
    assert.deepEqual((await table(page))[14], [14, 365_596, 45_752]);
  });
}

test("counting needs no frames and no timers, as in a hidden tab", async () => {
  const page = await open("?at=0");
  const totals = await page.evaluate(async () => {
    window.requestAnimationFrame = window.setTimeout = window.setInterval = () => 0;
    return [(await NQueens.count(16)).total, (await NQueens.count(16, { workers: 0 })).total];
  });
  assert.deepEqual(totals, [14_772_512, 14_772_512]);
});

// Without the time-out for a silent worker the count never ends, so the test needs one of its own.
test("a worker that goes silent has its job redone", { timeout: 600_000 }, async () => {
  const page = await open("?at=0");
  const seen = await page.evaluate(async () => {
    const batches = [];
    window.Worker = class extends Worker {
      postMessage(message) {
        // The first batch of all is lost on its way, with no error and no exit.
        if (!("from" in message) || batches.push(message.from) > 1) super.postMessage(message);
      }
    };
    const result = await NQueens.count(14, { workers: 2 });
    return { result, sent: batches.filter((from) => from === batches[0]).length };
  });
  assert.deepEqual(seen, { result: { total: 365_596, unique: 45_752 }, sent: 2 });
});

test("a million queens are checked, zoomed to single squares, replaced and downloaded", async () => {
  const page = await open("?n=8&at=0");
  await page.getByLabel("Board size, N").fill("1,000,000");
  await page.getByLabel("Board size, N").press("Enter");
  await shows(page, "Checked");
  assert.match(await sentence(page), /Backtracking is too slow for 1,000,000 queens/);

  const inkAtCentre = () =>
    page
      .locator("canvas")
      .evaluate(
        (canvas) =>
          canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2 - 10, 1, 1)
            .data[0],
      );
  while ((await button(page, "Zoom in").getAttribute("aria-disabled")) === null)
    await press(page, "Zoom in");
  assert.ok((await inkAtCentre()) < 80, "a queen stands in the middle of the closest view");
  await page.locator(".stage").press("ArrowLeft");
  await frames(page);
  assert.ok((await inkAtCentre()) > 200);
  await press(page, "Next queen");
  assert.ok((await inkAtCentre()) < 80);

  await press(page, "Another");
  await shows(page, "Checked");
  await until(page, () => location.search.includes("seed=1"));
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const columns = readFileSync(await file.path(), "utf8")
    .match(/\d+/g)
    .map(Number);
  assert.deepEqual(columns, await findOne(1_000_000, { seed: 1 }));
});
