// What was typed, painted or placed is still there after the reader has looked elsewhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { element, frames, press, siteUnderTest, until } from "../support/browser.js";

const open = siteUnderTest();

async function watchFromHere(options) {
  const page = await open("?mode=play&n=8&queens=a8&blocked=h1", options);
  await press(page, "Watch from here");
  await until(page, () => !location.search.includes("mode"));
  return page;
}

async function goTo(page, mode) {
  await element(page, (queens) => queens.ready);
  await page.getByRole("link", { name: mode }).click();
  await element(page, (queens) => queens.ready);
  await frames(page);
}

async function positionInPlay(page) {
  await goTo(page, "Play");
  const { mode, queens, blocked } = await element(page, (queens) => queens.view);
  return [mode, queens, blocked];
}

test("Play's position survives Watch from here and a reload, or a new tab", async () => {
  const page = await watchFromHere();
  const copy = await open(page.url());
  await page.reload();
  for (const one of [page, copy]) assert.deepEqual(await positionInPlay(one), ["play", "a8", "h1"]);
});

test("Play's position survives a reload in a mode that does not show it", async () => {
  const page = await watchFromHere();
  await goTo(page, "Check");
  await page.getByRole("tab", { name: "Program" }).click();
  await page.reload();
  assert.deepEqual(await positionInPlay(page), ["play", "a8", "h1"]);
});
