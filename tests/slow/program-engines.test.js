// The sandbox, Python and the compiler start in every engine.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/shell.js";
import { ENGINES, reasonToSkip, startEngine } from "../support/engines.js";
import { program } from "../support/programs.js";
import { fileServer, listen } from "../support/server.js";

/** Runs in the page. */
async function runDraft(done) {
  const { shadowRoot } = document.querySelector("n-queens");
  const find = async (selector) => {
    while (!shadowRoot.querySelector(selector)) await new Promise((go) => setTimeout(go, 50));
    return shadowRoot.querySelector(selector);
  };
  (await find(".program .primary")).click();
  done((await find(".outcome :is(.title, .warning)")).parentNode.textContent);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`programs run in ${name}`, { skip: reasonToSkip(engine) }, async (context) => {
    const server = fileServer(join(ROOT, "dist"));
    const url = await listen(server);
    context.after(() => server.close().closeAllConnections());
    const { driver, stop } = await startEngine(engine);
    context.after(stop);
    for (const [code, verdict] of [
      [program("array.py"), /^Right for all 8 sizes/],
      [program("judge.js"), /^Right for all 8 sizes/],
      [program("pointer.c"), /^Right for all 8 sizes/],
      [program("judge.cpp"), /^Right for all 8 sizes/],
      ["const board = [];\n\nboard[0][0] = 1;", /Line 3: TypeError/],
    ]) {
      await driver.get(`${url}embed.html`);
      await driver.executeScript(
        (code) => localStorage.setItem("n-queens.program", JSON.stringify({ code })),
        code,
      );
      await driver.get(`${url}?mode=check&n=6&lang=en#program`);
      assert.match(await driver.executeAsyncScript(runDraft), verdict);
    }
  });
}
