import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertFits, frames, shows, siteUnderTest } from "../support/browser.js";
import { attack, range, solutionsOf } from "../support/oracle.js";

const open = siteUnderTest();

/** A moment in short: the last step, then the board. */
const summary = ({ step, queens, tried }) =>
  `${step.kind} ${step.kind === "solution" ? "" : `${step.row},${step.col} `}[${queens.map(([, col]) => col)}] ${tried}`;

const FIGURES = { walk: "place 0,0 [0] 1", code: "reject 1,1 [0] 3" };

/** The links in reading order: their English words, and what the text says they show. */
const LINKS = [
  ["a queen in the corner", "place 0,0 [0] 1"],
  ["column 2", "place 1,2 [0,2] 4"],
  ["the first dead end", "reject 2,3 [0,2] 8"],
  ["take that queen back", "remove 1,2 [0] 8"],
  ["try column 3", "place 1,3 [0,3] 9"],
  ["has room", "place 2,1 [0,3,1] 11"],
  ["the second dead end", "reject 3,3 [0,3,1] 15"],
  ["the corner queen goes too", "remove 0,0 [] 17"],
  ["the next square", "place 0,1 [1] 18"],
  ["the first solution", "solution [1,3,0,2] 26"],
  ["checks", "reject 1,1 [0] 3"],
  ["chooses", "place 1,2 [0,2] 4"],
  ["undoes", "remove 1,2 [0] 8"],
  ["reached the goal", "solution [1,3,0,2] 26"],
];

for (const [file, lang] of [
  ["tutorial.html", "en"],
  ["tutorial.ko.html", "ko"],
]) {
  test(`each figure of ${file} shows the step its text describes`, async () => {
    const page = await open(file, { viewport: { width: 320, height: 640 } });
    const stateOf = (id) =>
      page.locator(`#${id}`).evaluate((queens) => queens.ready.then(() => queens.state));
    const visit = async (id, text) => {
      await page.locator(`#${id}`).scrollIntoViewIfNeeded();
      await page.locator(`#${id}`).getByText(text).first().waitFor();
    };
    for (const [id, expected] of Object.entries(FIGURES))
      assert.equal(summary(await stateOf(id)), expected, id);

    const links = await page.locator('a[href^="#"]').all();
    for (const [i, [words, expected]] of LINKS.entries()) {
      if (lang === "en") assert.equal(await links[i].textContent(), words);
      await links[i].click();
      assert.equal(
        summary(await stateOf((await links[i].getAttribute("href")).match(/\w+/)[0])),
        expected,
        words,
      );
    }
    for (const [i, tried] of [60, 340].entries()) {
      await links[LINKS.length + i].click();
      await visit("race", new RegExp(`^${tried} tried · 2|^시도 ${tried} · 해 2`));
    }
    assert.equal(links.length, LINKS.length + 2);

    await visit("symmetry", /only 4 different|4개만/);
    await visit("probe", /3 rows and 3 columns apart: equal|행 차이 3, 열 차이 3: 차이가 같으니/);
    await visit("tree", /60 of 340|340개 중 60개/);
    await visit("exercise", /No queen is attacked so far|공격받는 퀸이 없습니다/);
    assert.equal(
      solutionsOf(8, {
        queens: [
          [0, 0],
          [1, 4],
        ],
      }).length,
      1,
    );
    await visit("count", "14,200");
    await page.locator("summary").first().click();
    assert.match(
      await page.locator("details pre").first().textContent(),
      /^<n-queens id="rays" .* rays>/,
    );
    await shows(page, "92");
    await frames(page);
    assert.equal(await page.getByRole("alert").count(), 0);
    await assertAccessible(page);
    await assertFits(page);
  });
}

const litLines = (page, id) => page.locator(`#${id} .line[aria-current]`).allTextContents();

async function follow(page, words) {
  await page.getByRole("link", { name: words, exact: true }).click();
  await frames(page, 3);
}

async function assertWhole(page) {
  await page.locator("n-queens").evaluateAll((all) => Promise.all(all.map(({ ready }) => ready)));
  await frames(page);
  assert.equal(await page.getByRole("alert").count(), 0);
  await assertAccessible(page);
  await assertFits(page);
}

test("the post with a C program lights its own lines, and shows its table", async () => {
  const page = await open("example-c.html", { viewport: { width: 375, height: 667 } });
  await assertWhole(page);
  for (const [words, line, variables] of [
    ["오른쪽 아래 대각선", "if (check(t))", /Queen: t = 2, i = 2check: i = 0board = \[0 2 2 _\]/],
    ["다음 행으로 내려갑니다", "Queen(t + 1);", /t = 1, i = 2/],
    ["윗행의 for 문이 이어집니다", "for (i = 0; i < n; i++)", /board = \[0 _ _ _\]/],
    ["해를 하나 센 것", "found++;", /found = 1/],
  ]) {
    await follow(page, words);
    assert.deepEqual(
      (await litLines(page, "walk")).map((text) => text.trim()),
      [line],
    );
    assert.match(await page.locator("#walk .variables").textContent(), variables);
    // The link has brought the board and the lit line into view together.
    for (const part of ["canvas", ".lit-line"]) {
      const { y, height } = await page.locator(`#walk ${part}`).boundingBox();
      assert.ok(y >= -1 && y + height <= 668, `${part} at ${y}`);
    }
  }
  await page.locator("#counts").scrollIntoViewIfNeeded();
  await page.locator("#counts tbody tr").nth(4).waitFor();
  assert.deepEqual(await page.locator("#counts tbody td:nth-of-type(1)").allTextContents(), [
    "1",
    "1",
    "0",
    "0",
    "2",
  ]);
});

for (const width of [680, 375]) {
  test(`at ${width} px a real listing has no line over another, and marks one clause`, async () => {
    const page = await open("example-c.html", { viewport: { width, height: 800 } });
    for (const [words, clause] of [
      ["같은 열", "board[i] == board[t]"],
      ["오른쪽 아래 대각선", "board[t] - board[i] == t - i"],
      ["왼쪽 아래 대각선", "board[i] - board[t] == t - i"],
    ]) {
      await follow(page, words);
      assert.deepEqual(await page.locator("#walk .listing mark").allTextContents(), [clause]);
      assert.equal(await page.locator("#walk .verdict mark").textContent(), clause);
      const box = await page.locator("#walk .listing").boundingBox();
      const { y, height } = await page.locator("#walk .line[aria-current]").boundingBox();
      assert.ok(y >= box.y && y + height <= box.y + box.height);
    }
    const spills = (line) => line.firstChild.offsetHeight > line.offsetHeight;
    const lines = await page.locator("#walk .line").all();
    assert.equal(lines.length, 45);
    for (const line of lines) assert.ok(!(await line.evaluate(spills)));

    // The listing of the test alone.
    await page.locator("#test").scrollIntoViewIfNeeded();
    await page.locator("#test .line[aria-current] mark").getByText("abs(").waitFor();
    assert.deepEqual(await page.locator("#test dd").allTextContents(), [
      "check: t = 2, i = 1",
      "board = [0 2 1 _]",
    ]);
    const [box, last] = await Promise.all(
      [".listing", ".line:last-child"].map((part) => page.locator(`#test ${part}`).boundingBox()),
    );
    assert.ok(width > 640 || box.y + box.height - last.y < 90);
  });
}

test("the post with pseudocode marks the squares that are really open, and tells its retreat", async () => {
  const page = await open("example-pseudocode.html");
  await assertWhole(page);
  const squaresIn = (text) =>
    [...text.matchAll(/r(\d)c(\d)/g)].map(([, row, col]) => [row - 1, col - 1]);
  for (const id of ["open", "left", "right"]) {
    const queens = await page.locator(`#${id}`).getAttribute("queens");
    const alt = await page.locator(`#${id}`).evaluate(async (one) => (await one.figure("svg")).alt);
    const marks = alt.match(/(초록|주황): (.*?)\./)[2].replace(/(\d)행 (\d)열/g, "r$1c$2");
    const all = range(16).map((i) => [Math.floor(i / 4), i % 4]);
    assert.deepEqual(
      squaresIn(marks),
      all.filter((square) => !squaresIn(queens).some((queen) => attack(queen, square))),
    );
  }
  const [left, right] = await Promise.all(
    ["#left", "#right"].map((id) => page.locator(id).boundingBox()),
  );
  assert.equal(left.y, right.y);

  await follow(page, "첫 퀸을 빼고");
  assert.deepEqual(await litLines(page, "back"), ["\t\tpos[r] = 0"]);
  await follow(page, "(1,2)로 옮깁니다");
  assert.equal(await page.locator("#back .sentence").textContent(), "(1,2)에서 다시 시작합니다.");
  assert.match(await page.locator("#back .variables").textContent(), /pos = \[2 _ _ _\]/);
});
