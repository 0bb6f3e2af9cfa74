// From pressing Run to the verdict on all eight sizes, for programs in several shapes.

import { readFileSync } from "node:fs";
import { ROOT } from "../scripts/shell.js";
import { launchChromium } from "../tests/support/chromium.js";
import { fileServer, listen } from "../tests/support/server.js";
import { report, seconds } from "./measure.js";

const server = fileServer(ROOT);
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`${await listen(server)}dist/?mode=check&n=8#program`);

/** @param {string} name of a file in tests/programs @param {number} runs */
async function timeToVerdict(name, runs) {
  const code = readFileSync(`${ROOT}/tests/programs/${name}`, "utf8");
  await page.getByRole("textbox", { name: "program" }).fill(code);
  const run = () =>
    page.getByRole("button", { name: "Run", exact: true }).evaluate(
      (/** @type {HTMLElement} */ button) =>
        new Promise((resolve) => {
          addEventListener("checked", (event) =>
            resolve(Reflect.get(event, "detail").program.passed),
          );
          button.click();
        }),
    );
  return seconds(run, true, runs);
}

report("The first run, which loads Python", `${(await timeToVerdict("array.py", 1)).toFixed(1)} s`);
for (const name of ["array.py", "leetcode.py", "promising.py", "leetcode.js.txt", "entry.js.txt"]) {
  const time = await timeToVerdict(name, 3);
  report(`The verdict on ${name}`, `${time.toFixed(2)} s`, "2 s", time <= 2);
}
await browser.close();
server.close();
