// What a program cannot do, and how it is ended. The limits that are slow to reach are in tests/slow.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { button, press, siteUnderTest } from "../support/browser.js";
import {
  editor,
  Faults,
  program,
  run,
  sharedProgramTab,
  TIMELESS,
  type,
} from "../support/programs.js";
import { listen } from "../support/server.js";

const open = siteUnderTest();
const PAGE = "?mode=check&n=6#program";

test("a program reaches neither the page, nor its storage, nor a server", async (context) => {
  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  server.on("upgrade", (request) => requests.push(request.url));
  const url = await listen(server);
  context.after(() => server.close());
  const page = await sharedProgramTab(open, 6);
  const attempts = `const attempts = [
      () => fetch("${url}", { mode: "no-cors" }),
      () => import("${url}a.js"),
      () => importScripts("${url}b.js"),
      () => { const request = new XMLHttpRequest(); request.open("GET", "${url}", false); request.send(); },
      () => new Promise((onopen, onerror) => Object.assign(new WebSocket("${url.replace("http", "ws")}"), { onopen, onerror })),
      () => indexedDB.open("a"),
      () => localStorage.length,
      () => parent.document,
    ];
    const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    console.log(origin, "reached:", results.filter((it) => it.status === "fulfilled").length);`;
  assert.match((await run(page, attempts)).text, /null reached: 0/);

  const python = `import js\nrequest = js.XMLHttpRequest.new()\nrequest.open("GET", "${url}", False)\nprint(js.origin)\nrequest.send()`;
  assert.match((await run(page, python)).text, /Line 5: JsException.*null/s);
  assert.deepEqual(requests, []);
});

test("what comes back stays text, and a forged answer is refused", async () => {
  const page = await open(PAGE, TIMELESS);
  const { text } = await run(page, 'console.log("<img src=x>"); throw new Error("<b>bold</b>");');
  assert.match(text, /<b>bold<\/b>.*<img src=x>/s);
  assert.equal(await page.locator(".outcome .reason *, .printed pre *").count(), 0);
  const call = { function: 7, line: 1, passes: 0, variables: [], arguments: [] };
  const forged = `JSON.stringify = () => '${JSON.stringify({ output: "4", calls: [call] })}';`;
  assert.match((await run(page, forged)).text, /The program broke off/);
});

test("the limits on depth and output, and each error, end with a message and a line", async () => {
  const page = await sharedProgramTab(open, 6);
  const faults = new Faults();
  for (const [code, message] of [
    ["def f(k):\n    return f(k + 1)\nf(0)", /Line 2: .*recursion limit/],
    ["const f = (k) =>\n  f(k + 1);\nf(0);", /Line \d: .*recursion limit/],
    ["while True:\n    print('Q' * 999)", /Line 2: .*output limit of 4 MB/],
    ["for (;;)\n  console.log('Q'.repeat(999));", /Line 2: .*output limit/],
    ["n = 8\nif n == 8\n    print(92)", /Line 2: Syntax error/],
    ["const n = 8;\nlet = = 2;", /Line 2: Syntax error/],
    ["board = []\n\nprint(board[0])", /Line 3: IndexError/],
    ["const board = [];\n\nboard[0][0] = 1;", /Line 3: TypeError/],
    ["while True:\n    input()", /more input than N/],
  ]) {
    await faults.note(code, async () => assert.match((await run(page, code)).text, message));
  }
  faults.assertNone();
});

test("Stop ends a program at once, and the next one runs", async () => {
  const page = await open(PAGE, TIMELESS);
  await type(page, "/(a+)+b/.test('a'.repeat(99));");
  await page.reload();
  await press(page, "Run");
  await page.locator("iframe").waitFor({ state: "attached" });
  await press(page, "Stop");
  assert.equal(await page.locator("iframe").count(), 0);
  assert.match(await editor(page).textContent(), /repeat/);
  assert.equal((await run(page, program("judge.js"))).report.correct, true);
});

test("Python is fetched once the editor is touched, and again after a failed or stalled download", async () => {
  /** Runs in the page, where the wait for a stalled download ends when the test says so. */
  function stallOnDemand() {
    const { setTimeout } = window;
    window.setTimeout = (callback, millis) => {
      if (millis !== 15_000) return setTimeout(callback, millis);
      window.giveUps = [...(window.giveUps ?? []), callback];
    };
  }
  const setUp = (page) => TIMELESS.setUp(page).then(() => page.addInitScript(stallOnDemand));
  const page = await open(PAGE, { setUp });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await editor(page).waitFor();
  assert.ok(!requests.some((url) => url.includes("/python/")));
  let answer = (route) => route.abort();
  await page.route("**/python/*.zip", (route) => answer(route));
  await Promise.all([page.waitForRequest("**/python/*.zip"), type(page, program("array.py"))]);
  assert.match((await run(page)).text, /Python could not be loaded: the download failed/);

  answer = () => {};
  await Promise.all([page.waitForRequest("**/python/*.zip"), press(page, "Try again")]);
  await page.getByRole("progressbar").waitFor();
  await page.evaluate(() => window.giveUps.map((giveUp) => giveUp()));
  await button(page, "Try again").waitFor();

  answer = (route) => route.continue();
  assert.match((await run(page, null, "Try again")).text, /^Right for all 8 sizes/);
});

test("programs run under the content policy that the docs give", async () => {
  const policy = "script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";
  const headers = { "content-security-policy": policy };
  const page = await open.withHeaders("?n=7&mode=check#program", headers, TIMELESS);
  for (const name of ["judge.js", "array.py"])
    assert.match((await run(page, program(name))).text, /^Right for all 8 sizes/);
});

test("a site without the runners, such as the npm package's, offers only the paste", async () => {
  const setUp = (page) =>
    page.route("**/downloads.json", (route) => route.fulfill({ status: 404 }));
  const page = await open(PAGE, { setUp });
  await page.locator("textarea").waitFor();
  assert.equal(await page.locator(".other-way, .problems").count(), 0);
});

test("a tag and an iframe offer no editor", async () => {
  const tag = '<n-queens mode="check"></n-queens>';
  for (const page of [
    await open("embed.html?mode=check#program"),
    await open.post(tag),
    await open.post(tag, { script: "n-queens.core.js" }),
  ]) {
    await page.locator("textarea").waitFor();
    assert.equal(await page.locator(".other-way").count(), 0);
  }
});
