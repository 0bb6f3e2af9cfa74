import assert from "node:assert/strict";
import { test } from "node:test";
import { frames, REAL_CLOCK, shows, siteUnderTest, until, untilIdle } from "../support/browser.js";

const open = siteUnderTest();

const { post } = open;

const states = (page) =>
  page.evaluate(() => [...document.querySelectorAll("n-queens")].map(({ state }) => state));
const untilFirstStarts = (page) => until(page, () => document.querySelector("n-queens").state);

test("twenty elements share one module, start near the screen and run independently", async () => {
  const prepare = () => {
    const { instantiate } = WebAssembly;
    window.instances = 0;
    WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
  };
  const tags = Array.from({ length: 20 }, (_, i) => `<n-queens n="${i + 4}" at="${i}"></n-queens>`);
  const page = await post(tags.join(""), { prepare });
  await untilFirstStarts(page);
  assert.equal((await states(page))[10], null);
  for (const element of await page.locator("n-queens").all()) {
    await element.scrollIntoViewIfNeeded();
    await frames(page, 3);
  }
  await page.evaluate(() => document.querySelectorAll("n-queens")[5].step());
  assert.deepEqual(
    (await states(page)).map(({ n, index }) => [n, index]),
    tags.map((_, i) => [i + 4, i === 5 ? 6 : i]),
  );
  assert.equal(await page.evaluate(() => window.instances), 1);
});

test("no view changes its height as it starts, at any width", async () => {
  const views = [
    "",
    'panels=""',
    'panels="stats" controls="player"',
    'controls="none"',
    'n="500"',
    'queens="15863724"',
  ];
  views.push(...["solutions", "compare", "count", "play"].map((mode) => `mode="${mode}"`));
  views.push('lang="ko" panels="tree"');
  for (const [script, width] of [
    ["n-queens.js", 680],
    ...[1000, 680, 340].map((width) => ["n-queens.core.js", width]),
  ]) {
    const measure =
      "window.heights = () => [...document.querySelectorAll('n-queens')].map((one) => one.offsetHeight)";
    const body = `${views.map((view) => `<n-queens ${view}>a fallback</n-queens>`).join("")}<script>${measure}; window.before = heights()</script>`;
    const page = await post(body, { script, viewport: { width, height: 700 } });
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll("n-queens")].map(({ ready }) => ready)),
    );
    await untilIdle(page);
    const [before, now] = await page.evaluate(() => [window.before, window.heights()]);
    assert.deepEqual(now, before);
    await open.leave(page);
  }
});

test("it leaves the host's scrolling, focus, keys, address and storage alone", async () => {
  const body =
    '<input autofocus><n-queens n="8" autoplay speed="max"></n-queens><n-queens n="5000"></n-queens><p style="height:300vh">';
  const page = await post(body, { viewport: { width: 1000, height: 1100 } });
  await until(page, () => document.querySelector("n-queens").state?.done);
  await page.keyboard.type("a b");
  await page.keyboard.press("ArrowLeft");
  const host = () => [
    scrollY,
    document.activeElement.value,
    location.search + location.hash,
    localStorage.length + sessionStorage.length,
    document.cookie,
  ];
  assert.deepEqual(await page.evaluate(host), [0, "a b", "", 0, ""]);
  assert.equal((await states(page))[0].done, true);
  await page.locator(".large-board").hover();
  await page.mouse.wheel(0, 200);
  await until(page, () => scrollY > 0);
});

test("a bad attribute shows a message in that element alone, as text", async () => {
  const page = await post(
    '<n-queens strategy="<img src=x>" controls="none" panels=""></n-queens><n-queens at="3"></n-queens>',
  );
  await shows(page, /strategy must be one of .*backtracking.*not “<img src=x>”/);
  assert.deepEqual(
    [await page.getByRole("alert").count(), await page.locator("img").count()],
    [1, 0],
  );
  await page.evaluate(() => document.querySelector("n-queens").setAttribute("strategy", "bitmask"));
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("a link in the prose sends an element to a step, even one that has not started", async () => {
  const links = '<a href="#far" data-n-queens="far" data-at="31"><b>go</b></a>';
  const page = await post(
    `${links}<p style="height:300vh"></p><n-queens id="far" autoplay></n-queens>`,
  );
  await page.evaluate(() => NQueens.init());
  await page.getByText("go").click();
  await page.locator("n-queens").scrollIntoViewIfNeeded();
  await untilIdle(page);
  assert.deepEqual([(await states(page))[0].index, new URL(page.url()).hash], [31, ""]);
});

test("the language follows the page, and Trusted Types are no obstacle", async () => {
  const headers = {
    "content-security-policy": "require-trusted-types-for 'script'; trusted-types 'none'",
  };
  const page = await post('<div lang="ko-KR"><n-queens at="31"></n-queens></div>', { headers });
  await shows(page, "첫 번째 해입니다");
  assert.equal(await page.evaluate(async () => (await NQueens.count(14)).total), 365_596);
});

test("printing starts every element, in light colours and without controls", async () => {
  const page = await post(
    '<n-queens></n-queens><p style="height:300vh"></p><n-queens at="31" theme="dark"></n-queens>',
  );
  await untilFirstStarts(page);
  await page.emulateMedia({ media: "print" });
  const corner = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const canvas = document.querySelectorAll("n-queens")[1].shadowRoot.querySelector("canvas");
    return canvas.getContext("2d").getImageData(canvas.width / 2 - 25, canvas.height / 2, 1, 1)
      .data[0];
  });
  assert.ok(corner > 180);
  assert.equal(await page.locator(".controls").first().isVisible(), false);
});

test("an exception in one element stops no other", async () => {
  const tag = '<n-queens n="20" speed="100" autoplay panels="" controls="none"></n-queens>';
  const prepare = () => {
    window.errors = [];
    addEventListener("error", (event) => {
      window.errors.push(event.message);
      event.preventDefault();
    });
  };
  const page = await post(tag.repeat(2), { prepare, viewport: { width: 400, height: 1000 } });
  const before = await page.evaluate(async () => {
    const [first, second] = document.querySelectorAll("n-queens");
    await Promise.all([first.ready, second.ready]);
    first.shadowRoot.querySelector("canvas").getContext = () => {
      throw new Error("no canvas");
    };
    while (window.errors.length === 0) await window.waitFrames(1);
    return second.state.index;
  });
  await until(
    page,
    (step) => document.querySelectorAll("n-queens")[1].state.index > step + 20,
    before,
  );
  assert.match((await page.evaluate(() => window.errors))[0], /no canvas/);
});

test("twenty elements at top speed all get their turn", async () => {
  const tag = '<n-queens n="20" speed="max" autoplay panels="" controls="none"></n-queens>';
  const grid = "display:grid;grid-template-columns:repeat(7,1fr);--nq-board-height:180px";
  const page = await post(`<div style="${grid}">${tag.repeat(20)}</div>`, REAL_CLOCK);
  await until(page, () =>
    [...document.querySelectorAll("n-queens")].every(({ state }) => state?.index > 100_000),
  );
});
