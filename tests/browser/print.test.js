import assert from "node:assert/strict";
import { test } from "node:test";
import { siteUnderTest, until, untilIdle } from "../support/browser.js";

const open = siteUnderTest();

const FAR_DOWN = {
  'n="8" at="9000" panels="tree" lang="ko"': /^검사|^선택/,
  'mode="solutions" n="8" at="92"': /^Solution 92/,
  'mode="play" n="8" queens="0 _ _ _ _ _ _ _"': /4 solutions contain/,
  'mode="compare" at="100000"': /times as many/,
  'mode="count"': /^N=14/,
  'n="1000"': /^Checked/,
};

/**
 * Runs in the page. An element that is off screen asks for its parts on a timer. Each part has a
 * script element until it has come, and its wasm is then unpacked and compiled.
 */
function watchLoading() {
  const { setTimeout, clearTimeout } = window;
  const pending = new Set();
  Object.assign(window, { pending, timersFired: 0 });
  window.setTimeout = (callback, millis) => {
    const timer = setTimeout(() => {
      window.timersFired++;
      pending.delete(timer);
      callback();
    }, millis);
    pending.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => pending.delete(timer) && clearTimeout(timer);
  for (const [owner, name] of [
    [Response.prototype, "arrayBuffer"],
    [WebAssembly, "compile"],
    [WebAssembly, "instantiate"],
  ]) {
    const start = owner[name];
    owner[name] = function (...args) {
      const promise = start.apply(this, args);
      pending.add(promise);
      return promise.finally(() => pending.delete(promise));
    };
  }
}

/** Runs in the page, after the elements' own listeners. */
function recordWhatIsPrinted() {
  // The elements have a second to get ready, which a busy machine must not use up.
  let time = performance.now();
  performance.now = () => {
    time += 0.02;
    return time;
  };
  addEventListener("beforeprint", () => {
    window.printed = [...document.querySelectorAll("n-queens")].map(({ shadowRoot }) => {
      const canvas = shadowRoot.querySelector("canvas");
      const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      return {
        caption: shadowRoot.querySelector(".caption").textContent,
        isDrawn: pixels ? pixels.some(Boolean) : !!shadowRoot.querySelector(".stage svg path"),
        background: getComputedStyle(shadowRoot.querySelector(".frame")).backgroundColor,
      };
    });
  });
}

for (const script of ["n-queens.js", "n-queens.core.js"]) {
  test(`${script}: elements that were never on screen are printed whole, and light`, async () => {
    const tags = Object.keys(FAR_DOWN).map((attributes) => `<n-queens ${attributes}></n-queens>`);
    const page = await open.post(`<div style="height:5000px"></div>${tags.join("")}`, {
      script,
      colorScheme: "dark",
      prepare: watchLoading,
    });
    await until(
      page,
      () =>
        window.timersFired >= 6 &&
        window.pending.size === 0 &&
        !document.querySelector('[src*="parts/"]'),
    );
    await untilIdle(page);
    await page.evaluate(recordWhatIsPrinted);
    await page.pdf();
    const printed = await page.evaluate(() => window.printed);
    for (const [i, caption] of Object.values(FAR_DOWN).entries()) {
      assert.match(printed[i].caption, caption);
      assert.deepEqual(printed[i], {
        ...printed[i],
        isDrawn: true,
        background: "rgb(255, 255, 255)",
      });
    }
    const frame = page.locator(".frame").first();
    assert.equal(
      await frame.evaluate((frame) => getComputedStyle(frame).backgroundColor),
      "rgb(22, 25, 31)",
    );
  });
}
