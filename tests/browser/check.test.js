import assert from "node:assert/strict";
import { test } from "node:test";
import { findOne, format, init, solve } from "n-queens";
import {
  assertAccessible,
  assertFits,
  deliver,
  element,
  press,
  sentence,
  shows,
  siteUnderTest,
  until,
} from "../support/browser.js";

const open = siteUnderTest();
await init();

const paste = (page, text) => page.locator("textarea").fill(text);
const queensShown = (page) =>
  page
    .getByRole("row")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].findIndex((cell) => /queen/.test(cell.ariaLabel))),
    );

for (const [lang, why] of [
  ["en", /2,113 is what you get when only one direction of diagonal is tested\. These two queens/],
  ["ko", /2,113은 한쪽 방향 대각선만 검사할 때/],
]) {
  test(`a wrong count is explained on a phone, in ${lang}`, async () => {
    const viewport = { width: 320, height: 667 };
    const page = await open(`?mode=check&n=8&lang=${lang}`, { viewport });
    await paste(page, "2113");
    await shows(page, why);
    await assertFits(page);
    await assertAccessible(page);
  });
}

test("a tag fires checked, and the picker sets the size of a count", async () => {
  const page = await open.post('<n-queens mode="check" n="7"></n-queens>');
  await element(page, (queens) => {
    window.reports = [];
    queens.addEventListener("checked", ({ detail }) => window.reports.push(detail.correct));
  });
  await paste(page, "92");
  await shows(page, "It is the right count for N=8.");
  await page.getByRole("button", { name: "8", exact: true }).click();
  await shows(page, "Correct: N=8 has 92 solutions.");
  assert.deepEqual(await page.evaluate(() => window.reports), [false, true]);
});

test("the menus come with a text, and go with it", async () => {
  const page = await open("?mode=check");
  const menus = page.getByRole("combobox");
  assert.equal(await menus.count(), 0);
  await paste(page, "2 4 1 3");
  await shows(page, "Read 1 board");
  assert.equal(await menus.count(), 3);
  await page.getByRole("button", { name: "Clear" }).click();
  await menus.first().waitFor({ state: "detached" });
});

test("each finding goes on the board, named as the text numbers it", async () => {
  const page = await open("?mode=check&n=8");
  await paste(page, "2 4 1 3\n2 4 1 3\n1 2 4 4\n2 4 1");
  await shows(page, "2 invalid, 1 repeated, 1 missing.");
  assert.equal(await element(page, (queens) => queens.getAttribute("n")), "4");
  assert.match(await sentence(page), /diagonal: \(row 1, column 1\) and \(row 2, column 2\)/);
  assert.deepEqual(await queensShown(page), [0, 1, 3, 3]);
  await press(page, "Missing: [ 3 1 4 2 ]");
  assert.deepEqual(await queensShown(page), [2, 0, 3, 1]);
  await shows(page, "line 4: 3 numbers where");

  await page.getByLabel("Direction").selectOption("column");
  await shows(page, "(column 1, row 1) and (column 2, row 2)");
  await page.getByLabel("Notation").selectOption("grid");
  await shows(page, "No board found in the grid notation.");
  assert.match(await page.locator("textarea").inputValue(), /^2 4 1 3/);
});

test("findings past the first hundred are on later pages", async () => {
  const page = await open("?mode=check");
  const all = [...solve(9)];
  await deliver(page, "drop", [...Buffer.from(`${format(all[1])}\n${format(all[0])}`)]);
  await shows(page, "Page 1 of 4");
  await press(page, "Next");
  await shows(page, `Missing: ${format(all[102])}`);
});

test("a long check can be cancelled, and runs where workers are forbidden", async () => {
  const text = [...solve(10)].map((board) => format(board, "grid")).join("\n\n");
  const page = await open("?mode=check&n=18");
  await paste(page, "5");
  await press(page, "Cancel");
  await shows(page, "The check was cancelled.");
  assert.equal(await page.locator("textarea").inputValue(), "5");

  const strict = await open.post('<n-queens mode="check"></n-queens>', {
    headers: { "content-security-policy": "worker-src 'none'" },
  });
  await deliver(strict, "paste", text);
  await shows(strict, "All correct: every solution, once each.");
  await until(strict, () => document.querySelector("n-queens").getAttribute("n") === "10");
});

test("a few right boards are valid but not all, and a wrong total is wrong", async () => {
  const page = await open("?mode=check&n=5");
  await paste(page, "[0,2,4,1,3]\n[0,3,1,4,2]");
  await shows(page, "Valid, but not all of them: 2 of the 10 solutions for N=5.");
  assert.match(await sentence(page), /^Incomplete/);
  assert.deepEqual(await queensShown(page), [0, 2, 4, 1, 3]);
  await paste(page, format(await findOne(17)));
  await shows(page, "Valid, but not all of them: 1 of the many solutions for N=17.");
  await paste(page, "2 4 1 3\n3 1 4 2\nTotal: 3");
  await shows(page, "The total of 3 is wrong: N=4 has 2 solutions. Every board is valid.");
  await paste(page, "2 4 1 3\nTotal: 2");
  await shows(page, "Correct: N=4 has 2 solutions, and the board shown is valid.");
  await paste(page, "0");
  await shows(page, "0 is wrong: N=4 has 2 solutions.");
  assert.doesNotMatch(await page.locator(".report").textContent(), /what you get|mistakes/);
});

test("a file gives the same report in each encoding, unless its marks are lost", async () => {
  const page = await open("?mode=check&n=4");
  const boards = "2 4 1 3\r\n3 1 4 2\r\n";
  const text = `N 입력: ${boards}`;
  const promptInCp949 = Buffer.from("4e20c0d4b7c23a20", "hex");
  for (const file of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    Buffer.concat([promptInCp949, Buffer.from(boards)]),
  ]) {
    await deliver(page, "drop", [...file]);
    await shows(page, "All correct: every solution, once each.");
    await press(page, "Clear");
  }
  // The black square of CP949.
  const grid = Buffer.from(format([1, 3, 0, 2], "grid").replaceAll("Q", "\xa1\xe1"), "latin1");
  for (const file of [grid, Buffer.from(boards, "utf16le")]) {
    await deliver(page, "drop", [...file]);
    await shows(page, "ome characters did not survive decoding");
    await press(page, "Clear");
  }
});
