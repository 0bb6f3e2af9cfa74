// The two classic scripts on hostile hosts, in every engine. The blog and the script have different origins.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { ROOT } from "../../scripts/shell.js";
import { htmlFile } from "../../www/site/snippets.ts";
import { ENGINES, reasonToSkip, startEngine } from "../support/engines.js";
import { fileServer, listen } from "../support/server.js";

const TAG = '<n-queens n="4" at="7" lang="ko"><p id="fallback">fallback</p></n-queens>';
const SENTENCE =
  "검사 2행 2열은 0행의 퀸과 행도 열도 2칸 차이라 같은 대각선에 있어 놓을 수 없습니다.";
const HOSTILE_CSS = `<style>* { color: red !important; font: 40px/3 cursive !important; letter-spacing: 9px !important;
  text-transform: uppercase !important; direction: rtl; white-space: pre !important; --text: red; --stage: 9px }
  div, p, button, canvas { display: none; padding: 40px }</style>`;

const FILES = ["n-queens.js", "n-queens.core.js"];

const scripts = fileServer(join(ROOT, "dist"));
const folder = mkdtempSync(join(tmpdir(), "n-queens-engines-"));
let served = { body: "", headers: {} };
const blog = createServer((request, response) => {
  const isFrame = request.url === "/framed";
  response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...served.headers });
  response.end(`<!doctype html>${isFrame ? served.framed : served.body}`);
});
const origin = (await listen(scripts)).replace("localhost", "127.0.0.1");
const blogAddress = await listen(blog);
const policy = (more) => ({
  "content-security-policy": `default-src 'none'; style-src 'self'; ${more}`,
});
const WITH_WASM = `script-src ${origin} 'wasm-unsafe-eval';`;
const TRUSTED_TYPES =
  "require-trusted-types-for 'script'; trusted-types n-queens-worker n-queens-parts";

after(() => {
  for (const server of [scripts, blog]) server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

/** Runs in the page: uses the element and the package, and reports what it sees. */
async function probe() {
  const element = document.querySelector("n-queens");
  const isShown = (node) => !!node && node.getClientRects().length > 0;
  if (await element.ready.catch(() => "failed"))
    return { fallback: isShown(document.getElementById("fallback")) };
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);

  let workersAnswered = false;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => {
        workersAnswered = true;
      });
    }
  };
  await NQueens.init();
  const { total } = await NQueens.count(14, { workers: 2 });
  const canvas = element.shadowRoot.querySelector("canvas");
  const caption = element.shadowRoot.querySelector(".sentence");
  const { color, fontSize, letterSpacing, direction } = getComputedStyle(caption);
  return {
    fallback: isShown(document.getElementById("fallback")),
    sentence: caption.parentElement.textContent,
    isPainted:
      Math.min(canvas.width, canvas.height) > 150 &&
      canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] ===
        255,
    isStyled:
      color === "rgb(30, 36, 48)" &&
      Number.parseFloat(fontSize) <= 16 &&
      letterSpacing === "normal" &&
      direction === "ltr",
    figures: (await Promise.all(["png", "svg"].map((kind) => element.figure(kind)))).map(
      ({ type }) => type,
    ),
    total,
    workersAnswered,
  };
}

/** Runs in the page: the two commonest colours on the board, before and after the page goes dark. */
async function paintedColours() {
  const queens = document.querySelector("n-queens");
  await queens.ready;
  const canvas = queens.shadowRoot.querySelector("canvas");
  async function commonest() {
    for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const counts = {};
    for (let i = 0; i < data.length; i += 4) {
      const colour = data.subarray(i, i + 3).join();
      if (data[i + 3] === 255) counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return Object.keys(counts)
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, 2)
      .sort()
      .join(" ");
  }
  const before = await commonest();
  document.documentElement.style.colorScheme = "dark";
  return [before, await commonest()];
}

const WORKS = {
  fallback: false,
  sentence: SENTENCE,
  isPainted: true,
  isStyled: true,
  figures: ["image/png", "image/svg+xml"],
  total: 365_596,
  workersAnswered: true,
};

/** Each host, given the tag that loads the script. */
const hosts = (script) => ({
  "from another origin without CORS": { body: script + TAG },
  "included twice, after the element": { body: TAG + script + script },
  "on an EUC-KR page": {
    body: script + TAG,
    headers: { "content-type": "text/html; charset=euc-kr" },
  },
  "under aggressive host CSS": { body: HOSTILE_CSS + script + TAG },
  "under a strict CSP with workers": {
    body: script + TAG,
    headers: policy(`${WITH_WASM} worker-src blob:`),
  },
  "under a strict CSP without workers": {
    body: script + TAG,
    headers: policy(WITH_WASM),
    expected: { ...WORKS, workersAnswered: false },
  },
  "under a nonce policy": {
    body: script.replace("<script", '<script nonce="n0nce"') + TAG,
    headers: policy("script-src 'nonce-n0nce' 'wasm-unsafe-eval'; worker-src blob:"),
  },
  "under Trusted Types": {
    body: script + TAG,
    headers: policy(`${WITH_WASM} worker-src blob:; ${TRUSTED_TYPES}`),
  },
  "in a centring flex box": {
    body: `${script}<div style="display:flex;justify-content:center">${TAG}</div>`,
  },
  "in a centring grid": {
    body: `${script}<div style="display:grid;place-items:center">${TAG}</div>`,
  },
  "in a table cell": { body: `${script}<table><tr><td>${TAG}</table>` },
  "with wasm forbidden, the fallback stays": {
    body: script + TAG,
    headers: policy(`script-src ${origin}`),
    expected: { fallback: true },
  },
  "in a sandbox": {
    body: '<iframe sandbox="allow-scripts" src="/framed" width="600" height="600"></iframe>',
    framed: script + TAG,
  },
});

for (const [name, engine] of Object.entries(ENGINES)) {
  describe(name, { skip: reasonToSkip(engine) }, () => {
    let browser;
    before(async () => {
      browser = await startEngine(engine);
    });
    after(() => browser?.stop());

    async function look(address, isFramed) {
      await browser.driver.get(address);
      if (isFramed) await browser.driver.switchTo().frame(0);
      return browser.driver.executeAsyncScript(
        `(${probe})().then(arguments[0], (error) => arguments[0](String(error)))`,
      );
    }

    for (const file of FILES) {
      const script = `<script src="${origin}${file}"></script>`;
      for (const [situation, { expected = WORKS, ...page }] of Object.entries(hosts(script))) {
        test(`${file} ${situation}`, async () => {
          served = page;
          assert.deepEqual(await look(blogAddress, page.framed), expected);
        });
      }
    }

    const run = (action) => browser.driver.executeAsyncScript(`(${action})().then(arguments[0])`);
    const whole = `<script src="${origin}${FILES[0]}"></script>`;

    test("any CSS colour reaches the board, and so does a change of it", async () => {
      const colours = "--nq-light: light-dark(#f00, #0f0); --nq-dark: currentColor";
      const tag = `<n-queens n="2" panels="" style="color: #00f; ${colours}"></n-queens>`;
      served = { body: `<html style="color-scheme: light">${whole}${tag}` };
      await browser.driver.get(blogAddress);
      assert.deepEqual(await run(paintedColours), ["0,0,255 255,0,0", "0,0,255 0,255,0"]);
    });

    test("after a click on Next, the arrows step and do not reach the page", async () => {
      const listener = "<script>seen = []; onkeydown = ({ key }) => seen.push(key)</script>";
      served = { body: `${whole}${listener}<n-queens></n-queens>` };
      const { driver } = browser;
      await driver.get(blogAddress);
      const next = await run(async () => {
        const queens = document.querySelector("n-queens");
        await queens.ready;
        return queens.shadowRoot.querySelector('[aria-label="Next step"]');
      });
      await driver.actions().click(next).sendKeys(Key.ARROW_RIGHT, Key.ARROW_RIGHT, "s").perform();
      const result = await run(async () => [
        document.querySelector("n-queens").state.index,
        window.seen,
      ]);
      assert.deepEqual(result, [3, ["s"]]);
    });

    test("from file://, linked and as one self-contained file", async () => {
      const script = join(ROOT, "dist/n-queens.js");
      const pages = {
        "linked.html": `<!doctype html><script src="${pathToFileURL(script)}"></script>${TAG}`,
        "core.html": `<!doctype html><script src="${pathToFileURL(join(ROOT, "dist", FILES[1]))}"></script>${TAG}`,
        "whole.html": htmlFile(
          { n: "4", at: "7", lang: "ko" },
          readFileSync(script, "utf8"),
          "</title>",
        ),
      };
      for (const [file, html] of Object.entries(pages)) {
        writeFileSync(join(folder, file), html);
        assert.deepEqual(await look(pathToFileURL(join(folder, file)).href), WORKS);
      }
    });
  });
}
