// What a program cannot do, and how it is ended. The limits that are slow to reach are in tests/slow.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { button, press, shows, siteUnderTest } from "../support/browser.js";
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
  assert.equal(await page.locator(".outcome :is(b, img)").count(), 0);
  const forged = `const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (it) { post.call(this, { ...it, calls: [[0, 0, 1]] }); };`;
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
  await press(page, "Run");
  await page.locator("iframe").waitFor({ state: "attached" });
  await press(page, "Stop");
  assert.equal(await page.locator("iframe").count(), 0);
  assert.match(await editor(page).textContent(), /repeat/);
  assert.equal((await run(page, program("judge.js"))).report.correct, true);
});

test("Python is fetched on the first run, and again after a failure", async () => {
  const page = await open(PAGE, TIMELESS);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await editor(page).waitFor();
  assert.deepEqual(
    requests.filter((url) => url.includes("python")),
    [],
  );
  await page.route("**/python/*.zip", (route) => route.abort(), { times: 1 });
  assert.match((await run(page)).text, /could not be loaded/);
  // The download is held until its progress has been seen.
  const progress = page.getByRole("progressbar").waitFor();
  await page.route("**/python/*.zip", (route) => progress.then(() => route.continue()));
  await button(page, "Run").click();
  await progress;
  await shows(page, "Correct: N=6 has 4 solutions.");
});

test("a tag and an iframe have no Program tab", async () => {
  const tag = '<n-queens mode="check"></n-queens>';
  for (const page of [
    await open("embed.html?mode=check#program"),
    await open.post(tag),
    await open.post(tag, { script: "n-queens.core.js" }),
  ]) {
    await page.locator("textarea").waitFor();
    assert.equal(await page.getByRole("tab").count(), 0);
  }
});
