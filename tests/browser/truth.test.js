// Numbers and sentences that have to agree with the board, and with each other.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  element,
  frames,
  pressInSettings,
  sentence,
  shows,
  siteUnderTest,
  untilIdle,
} from "../support/browser.js";
import { solutionsOf } from "../support/oracle.js";

const open = siteUnderTest();
const altOf = (page) => element(page, async (queens) => (await queens.figure("png")).alt);
const svgOf = (page) => element(page, async (queens) => (await queens.figure("svg")).text());

test("Copy gives the list as it is shown, from either base and in either direction", async () => {
  for (const look of ["base=1", "by=column", "base=1&by=column"]) {
    const page = await open(`?n=6&at=1000&${look}`, {
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.locator(".tiles").getByRole("option").first().click();
    await pressInSettings(page, "Copy");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, await page.locator(".tiles code").first().textContent());
    await open.leave(page);
  }
});

test("“so far” agrees with the counter after a rewind", async () => {
  const page = await open("embed.html?n=4&at=60&panels=output+stats");
  await element(page, (queens) => queens.seek(0));
  assert.equal(await page.locator(".total").textContent(), "0 solutions so far, 2 ahead");
});

test("a folded list of a puzzle with a blocked square counts only what fits", async () => {
  const total = solutionsOf(8, { blocked: [[0, 0]] }).length;
  const page = await open("?mode=solutions&n=8&blocked=a8&unique", {
    viewport: { width: 1280, height: 900 },
  });
  await shows(page, `${total} solutions in 12 classes`);
  const sizes = await page.locator(".gallery b").allTextContents();
  assert.equal(
    sizes.reduce((sum, text) => sum + Number(text.match(/\d+/)), 0),
    total,
  );
});

test("a list too long to finish says that it waits, and not that it is counting", async () => {
  const page = await open("?mode=solutions&n=20");
  await untilIdle(page);
  await shows(page, /First [\d,]+ solutions; scroll for more/);
});

test("a number past the last solution is not called a solution", async () => {
  const page = await open("?mode=solutions&n=8&at=999999");
  await shows(page, "There is no number 999,999");
  assert.doesNotMatch(await sentence(page), /Solution 999,999/);
});

test("a Korean particle follows the number in the brackets before it", async () => {
  const page = await open("embed.html?strategy=flags&panels=code&lang=ko");
  const verdicts = await element(page, async (queens) => {
    const seen = [];
    while (queens.step()) {
      await queens.seek(queens.state.index);
      seen.push(queens.shadowRoot.querySelector(".verdict span")?.textContent);
    }
    return seen;
  });
  assert.ok(verdicts.includes("up[3]은 참") && verdicts.includes("cols[2]는 참"), `${verdicts}`);
});

test("the clause that refused the queen is in sight, and a phone has the whole statement", async () => {
  const page = await open("?at=7&code=c");
  await page.locator(".verdict mark").waitFor();
  const { y, height } = await page.locator(".verdict mark").boundingBox();
  assert.ok(y > 0 && y + height < 800);
  const phone = await open("embed.html?at=2&code=c&strategy=flags&panels=code", {
    viewport: { width: 375, height: 667 },
  });
  assert.match(await phone.locator(".lit-line").textContent(), /cols\[col\].*down\[d\].*up\[a\]\)/);
});

test("no strategy is compared with itself", async () => {
  for (const query of ["strategy=exhaustive", "strategy=bitmask&versus=bitmask"]) {
    const page = await open(`?mode=compare&at=0&${query}`);
    const chosen = await page
      .locator(".stage select")
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.equal(new Set(chosen).size, 2, query);
    await open.leave(page);
  }
});

test("the bitmask listing by column turns its arrows, and its Korean particles", async () => {
  const page = await open("?strategy=bitmask&by=column&panels=code&lang=ko&at=1");
  const listing = await page.locator("pre").textContent();
  assert.match(listing, /다음 행으로/);
  assert.match(listing, /→.*↘.*↗/);
  assert.doesNotMatch(listing, /행로|열으로|[↓↙]/);
});

test("the timeline says when its end is not known", async () => {
  const isOpen = async (n) => {
    const page = await open(`?n=${n}&at=5`);
    await untilIdle(page);
    return page.getByText("end not known yet").isVisible();
  };
  assert.deepEqual([await isOpen(6), await isOpen(14)], [false, true]);
});

test("above N=32, the page says why its modes show the same", async () => {
  const page = await open("?n=40&mode=play");
  assert.match(await sentence(page), /Above N=32 there is only this view/);
  assert.equal(await page.getByTitle("This board is too large for it").count(), 5);
});

test("a figure of Count has every size, and is named after the last", async () => {
  const page = await open("embed.html?mode=count&n=5");
  const alt = await altOf(page);
  for (let n = 0; n <= 13; n++) assert.match(alt, new RegExp(`N=${n}\\b`));
  assert.match(await svgOf(page), /N=0.{1,4}13/);
});

test("a figure of Play waits for its counts, and its alt text gives the position", async () => {
  const page = await open.post("");
  const alt = await page.evaluate(async () => {
    document.body.innerHTML = '<n-queens mode="play" n="10" queens="a10" counts></n-queens>';
    return (await document.querySelector("n-queens").figure("png")).alt;
  });
  assert.match(alt, /A queen on row 0, column 0\./);
  const total = solutionsOf(10, { queens: [[0, 0]] }).length;
  for (let row = 1; row < 10; row++) {
    const counts = [...alt.matchAll(new RegExp(`row ${row}, column \\d: (\\d+)`, "g"))];
    assert.equal(
      counts.reduce((sum, [, count]) => sum + Number(count), 0),
      total,
    );
  }
});

test("a figure of Compare has both tallies", async () => {
  const page = await open("embed.html?mode=compare&at=40");
  await frames(page);
  const tallies = await page.locator(".stage .tally").allTextContents();
  assert.equal(tallies.length, 2);
  for (const tally of tallies) assert.ok((await svgOf(page)).includes(tally), tally);
});
