// From pressing Run to the verdict on all eight sizes, for programs in several shapes.

import { readFileSync } from "node:fs";
import { ROOT } from "../scripts/shell.js";
import { launchChromium } from "../tests/support/chromium.js";
import { fileServer, listen } from "../tests/support/server.js";
import { megabytes, report, seconds } from "./measure.js";

const server = fileServer(ROOT);
const browser = await launchChromium();
const page = await browser.newPage();
await page.goto(`${await listen(server)}dist/?mode=check&n=8#program`);

let runs = 0;

/** @param {string} name of a file in tests/programs */
async function timeToVerdict(name) {
  // Each text is new, so that nothing that was compiled before can be used again.
  const code = readFileSync(`${ROOT}/tests/programs/${name}`, "utf8") + "\n".repeat(++runs);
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
  return seconds(run, true, 1);
}

/** The most memory that any of the browser's processes has held. Only Linux tells. */
async function peakMemory() {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo.map(({ id }) =>
    /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8")),
  );
  return megabytes(1024 * Math.max(...peaks.map((peak) => Number(peak?.[1]))));
}

/** @type {[language: string, seconds: number, names: string[]][]} */
const GROUPS = [
  ["C", 2, ["pointer.c", "tutorial.c", "grid.c"]],
  ["C++", 5, ["judge.cpp", "leetcode.cpp", "constant.cpp"]],
  ["Python", 2, ["array.py", "leetcode.py", "promising.py", "class.py"]],
  ["JavaScript", 2, ["leetcode.js.txt", "entry.js.txt"]],
];
for (const [language, most, names] of GROUPS) {
  await page.reload();
  report(`The first run of ${language}`, `${(await timeToVerdict(names[0])).toFixed(1)} s`);
  for (const name of names) {
    const time = Math.min(
      await timeToVerdict(name),
      await timeToVerdict(name),
      await timeToVerdict(name),
    );
    report(`The verdict on ${name}`, `${time.toFixed(2)} s`, `${most} s`, time <= most);
  }
  if (language[0] === "C" && process.platform === "linux")
    report(`Peak memory after ${language}`, await peakMemory());
}
await page.getByRole("textbox", { name: "program" }).focus();
await page.getByRole("textbox", { name: "program" }).evaluate((editor) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", "\n".repeat(20_000));
  editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
});
const KEYS = "abcdefghi\n";
const typing = await seconds(() => page.keyboard.type(KEYS), undefined);
report("A keystroke among 20,000 blank lines", `${((1000 * typing) / KEYS.length).toFixed(0)} ms`);
await browser.close();
server.close();
