import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, element, frames } from "./browser.js";

/** A program of tests/programs, with each pair of `edits` replaced. */
export function program(name, ...edits) {
  const file = name.endsWith(".js") ? `${name}.txt` : name;
  let code = readFileSync(new URL(`../programs/${file}`, import.meta.url), "utf8");
  for (let i = 0; i < edits.length; i += 2) {
    assert.ok(code.includes(edits[i]), edits[i]);
    code = code.replace(edits[i], edits[i + 1]);
  }
  return code;
}

export const editor = (page) => page.getByRole("textbox", { name: /program|프로그램/i });

export async function type(page, code) {
  await editor(page).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(code);
}

/** Runs what is in the editor, or `code`. Gives the verdict's text and the event's report. */
export async function run(page, code, name = "Run") {
  if (code) await type(page, code);
  await element(page, (queens) => {
    window.report = null;
    queens.addEventListener("checked", ({ detail }) => Object.assign(window, { report: detail }));
  });
  await button(page, name).click();
  await frames(page);
  await page.locator(".outcome :is(.title, .warning)").waitFor({ timeout: 120_000 });
  await frames(page);
  const text = await page.locator(".outcome").textContent();
  return { text, report: await page.evaluate(() => window.report) };
}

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
