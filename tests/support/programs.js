import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, element, frames, until } from "./browser.js";

/** A program of tests/programs, with each pair of `edits` replaced. */
export function program(name, ...edits) {
  const file = name.endsWith(".js") ? `${name}.txt` : name;
  let code = readFileSync(new URL(`../programs/${file}`, import.meta.url), "utf8");
  for (let i = 0; i < edits.length; i += 2) {
    assert.notEqual(code.replace(edits[i], ""), code, `${edits[i]}`);
    code = code.replace(edits[i], edits[i + 1]);
  }
  return code;
}

/** Runs in the page, which then waits for a program's answer however late it is. */
function neverGiveUp() {
  const { setTimeout } = window;
  window.setTimeout = (callback, millis) => (millis > 10_000 ? 0 : setTimeout(callback, millis));
}

/** Runs in the sandbox's frame, whose only blob is the worker's source. */
function stopWorkerClock() {
  if (window === top) return;
  window.Blob = class extends Blob {
    constructor(parts, options) {
      super(["performance.now = () => 1;", ...parts], options);
    }
  };
}

/** Options for `open`. Only the worker's own clock ends a run, and a busy machine may answer late. */
export const PATIENT = { setUp: (page) => page.addInitScript(neverGiveUp) };

/** Options for `open`. No run reaches the time limit, however busy the machine is. */
export const TIMELESS = {
  setUp: (page) => Promise.all([PATIENT.setUp(page), page.addInitScript(stopWorkerClock)]),
};

let shared;
/** Write at this N, on one page for all who ask, since Python takes seconds to start. */
export async function sharedProgramTab(open, n) {
  shared ??= open.keep(await open("?mode=check#program", TIMELESS));
  await element(shared, (queens, n) => Object.assign(queens, { n }).ready, n);
  return shared;
}

export const editor = (page) => page.getByRole("textbox", { name: /program|프로그램/i });

export async function codeIn(page) {
  await editor(page).waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function type(page, code) {
  await editor(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

/** Runs what is in the editor, or `code`. Gives the verdict's text, its report and how many events came. */
export async function run(page, code, name = "Run") {
  if (code) await type(page, code);
  await page.evaluate(() => {
    if (!window.reports) addEventListener("checked", ({ detail }) => window.reports.push(detail));
    window.reports = [];
  });
  await button(page, name).click();
  await until(page, () => window.reports.length > 0);
  await frames(page);
  const textOf = async (selector) => (await page.locator(selector).allTextContents()).join("");
  const texts = await Promise.all([".outcome", ".printed", ".printed + .note"].map(textOf));
  const reports = await page.evaluate(() => window.reports);
  return { text: texts.join(""), report: reports[0], events: reports.length };
}

/** The first letter of each size's verdict. */
export const gradesOf = ({ program }) => program.sizes.map(({ verdict }) => verdict[0]).join("");

/** Lets many cases share one page, and so one Python, and still reports each that fails. */
export class Faults {
  #all = [];

  async note(name, check) {
    await check().catch(({ message }) => this.#all.push(`${name}: ${message}`));
  }

  assertNone() {
    assert.ok(this.#all.length === 0, this.#all.join("\n"));
  }
}
