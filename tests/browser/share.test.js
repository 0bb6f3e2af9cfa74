import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { transform } from "esbuild";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import React from "react";
import { renderToStaticMarkup } from "react-dom/server";
import {
  assertAccessible,
  assertFits,
  button,
  element,
  frames,
  goTo,
  press,
  sentence,
  shows,
  siteUnderTest,
  state,
  untilIdle,
} from "../support/browser.js";

const open = siteUnderTest();

async function figure(page, kind, options) {
  const { url, alt } = await element(
    page,
    async (queens, [kind, options]) => {
      const blob = await queens.figure(kind, options);
      const reader = new FileReader();
      reader.readAsDataURL(blob);
      await new Promise((resolve) => reader.addEventListener("load", resolve));
      return { url: reader.result, alt: blob.alt };
    },
    [kind, options],
  );
  return { bytes: Buffer.from(url.split(",")[1], "base64"), alt };
}

/** The queens of the N=4 board on a card, read from its pixels. */
function queensOn({ data, width }, ratio, [left, top] = [0, 0]) {
  const isDark = (x, y) =>
    data[4 * (Math.round((top + y) * ratio) * width + Math.round((left + x) * ratio)) + 1] < 90;
  const squares = Array.from({ length: 16 }, (_, i) => [Math.floor(i / 4), i % 4]);
  // A point on the queen's base, clear of rings, dots and lines.
  return squares.filter(([row, col]) => isDark(41 + 77 * (col + 0.35), 32 + 77 * (row + 0.8)));
}

test("a PNG and an SVG show the moment, with its caption as alt text", async () => {
  const page = await open("embed.html?at=12&lang=ko");
  const png = await figure(page, "png");
  const image = PNG.sync.read(png.bytes);
  assert.deepEqual([image.width, image.height], [840, 880]);
  assert.deepEqual(queensOn(image, 2), (await state(page)).queens);
  assert.ok(png.alt.endsWith((await sentence(page)).replace("선택 ", "")));

  const drawn = await page.evaluate(
    async (source) => {
      const picture = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${source}` });
      await picture.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width: 420, height: 440 });
      canvas.getContext("2d").drawImage(picture, 0, 0);
      return canvas.toDataURL().split(",")[1];
    },
    (await figure(page, "svg")).bytes.toString("base64"),
  );
  assert.deepEqual(
    queensOn(PNG.sync.read(Buffer.from(drawn, "base64")), 1),
    (await state(page)).queens,
  );
});

test("N=4's whole search is a GIF under 500 kB, with every frame right", async () => {
  const page = await open("embed.html");
  const { bytes } = await figure(page, "gif");
  assert.ok(bytes.length < 500_000, `${bytes.length} bytes`);
  const gif = new GifReader(bytes);
  assert.deepEqual([gif.numFrames(), gif.loopCount()], [79, 0]);
  const image = { data: new Uint8Array(gif.width * gif.height * 4), width: gif.width };
  for (let index = 0; index < 79; index++) {
    gif.decodeAndBlitFrameRGBA(index, image.data);
    assert.deepEqual(
      queensOn(image, 1),
      (await element(page, (queens, index) => queens.seek(index), index)).queens,
      `frame ${index}`,
    );
  }
});

test("a strip has a card for each step; the tree, the dark theme and other modes are figures too", async () => {
  const page = await open("embed.html?range=8-12");
  const strip = await figure(page, "strip");
  const image = PNG.sync.read(strip.bytes);
  assert.deepEqual([image.width, image.height], [2520, 1320]);
  assert.deepEqual(queensOn(image, 1.5, [0, 440]), [
    [0, 0],
    [1, 3],
    [2, 1],
  ]);
  assert.deepEqual(strip.alt.match(/Step \d+/g), [
    "Step 8",
    "Step 9",
    "Step 10",
    "Step 11",
    "Step 12",
  ]);
  assert.match((await figure(page, "svg", { tree: true })).alt, /^Search tree/);

  for (const view of ["mode=play", "mode=count", "mode=compare", "mode=solutions", "n=100"]) {
    const other = await open(`embed.html?${view}&theme=dark`);
    assert.deepEqual(
      [...PNG.sync.read((await figure(other, "png")).bytes).data.subarray(0, 3)],
      [0x16, 0x19, 0x1f],
    );
    await assert.rejects(figure(other, "gif"), /Only watch mode/);
    await open.leave(other);
  }
});

test("a range past the limit, or an unknown kind, is refused with what is allowed", async () => {
  const page = await open("embed.html?n=8&range=0-500");
  await assert.rejects(figure(page, "gif"), /at most 500 steps, and the range has 501/);
  await assert.rejects(figure(page, "strip"), /at most 24 steps/);
  await assert.rejects(figure(page, "bmp"), /"png", "svg", "gif", "strip", not "bmp"/);
});

const openTab = (page, name) =>
  page.getByRole("dialog").getByRole("tab", { name, exact: true }).click();

test("each thing that Share gives out shows the same moment", async () => {
  const page = await open("?n=6&at=40&strategy=bitmask&base=1");
  const expected = await sentence(page);
  await press(page, "Share");
  await shows(page, "This address works only on this computer");
  await page.getByLabel("Controls").selectOption("player");
  await page.getByRole("checkbox", { name: "Code" }).click();
  const snippet = () => page.locator(".result textarea").inputValue();
  assert.equal(await sentence(await open(await snippet())), expected);

  const posts = [];
  for (const format of ["Tag", "Iframe"]) {
    await openTab(page, format);
    posts.push(await snippet());
  }
  assert.match(
    posts[0],
    /<n-queens n="6" strategy="bitmask" at="40" panels="array output tree stats" controls="player" base="1" lang="en">/,
  );
  await openTab(page, "File");
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  posts.push(readFileSync(await file.path(), "utf8"));

  for (const body of posts) {
    const post = await open.post(body, { script: null, waits: true });
    const frame = body.startsWith("<iframe") ? post.frameLocator("iframe") : post;
    assert.equal(await frame.locator(".caption:has(p)").textContent(), expected);
    await open.leave(post);
  }
});

test("a long export shows progress and can be cancelled; a figure comes with its alt text", async () => {
  const page = await open("?n=8&at=0", { viewport: { width: 375, height: 667 } });
  await press(page, "Share");
  await page.getByLabel("first").fill("9");
  await shows(page, "Steps must be two whole numbers in order");
  await page.getByLabel("last").fill("480");
  await openTab(page, "Figure");
  // From inside the page, so that the export cannot finish first.
  await page.getByRole("dialog").evaluate((dialog) => {
    const observer = new MutationObserver(() => {
      const bar = dialog.querySelector("progress");
      if (!(bar?.value > 0 && bar.value < 1)) return;
      observer.disconnect();
      bar.nextElementSibling.click();
    });
    observer.observe(dialog, { subtree: true, attributes: true });
  });
  await page.getByLabel("Format").selectOption("gif");
  await button(page, "Make the figure").waitFor();
  await page.getByLabel("Format").selectOption("png");
  assert.match(
    await page.locator(".preview img").getAttribute("alt"),
    /^8 by 8 chessboard\. Step 0/,
  );
  await frames(page);
  await assertAccessible(page);
  await assertFits(page);
});

test("a mode is found as it was left, through its tab and through Back", async () => {
  const page = await open("?mode=play&n=8&queens=a8");
  await page.getByRole("link", { name: "Solutions" }).click();
  await shows(page, "92 solutions");
  await page.getByRole("link", { name: "Play" }).click();
  await shows(page, "4 solutions contain");
  await press(page, "Watch from here");
  await page.goBack();
  await shows(page, "4 solutions contain");
});

const snippetOf = (page) => page.locator(".result textarea").inputValue();

test("the snippet follows the preview, and always names its language", async () => {
  const page = await open("?mode=solutions&n=8&at=3&pose=5", { locale: "ko-KR" });
  await press(page, "공유");
  const preview = page.getByRole("dialog").locator("n-queens");
  assert.match(await snippetOf(page), /pose=5/);
  await preview.getByRole("button", { name: "다음 해" }).click();
  await frames(page);
  const again = await open(await snippetOf(page));
  assert.equal(await sentence(again), await preview.locator(".caption").textContent());
  assert.match(await sentence(again), /4/);
});

test("Share offers only what the mode has a use for", async () => {
  const offered = {
    "at=0": [
      "Controls",
      "board[]",
      "Solutions",
      "Code",
      "Tree",
      "Counters",
      "Steps",
      "Play by itself",
    ],
    "mode=play": [
      "Controls",
      "board[]",
      "Side panel",
      "Lock the given queens and blocked squares",
      "Help",
    ],
    "mode=count": ["Controls", "Table", "Chart", "Play by itself"],
    "n=40": ["Controls"],
  };
  for (const [query, labels] of Object.entries(offered)) {
    const page = await open(`?${query}`);
    await press(page, "Share");
    const shown = await page
      .locator(".choices:not(.authoring) :is(span, .ticks label)")
      .allTextContents();
    assert.deepEqual(shown, [...labels, "Language", "Theme"]);
    await open.leave(page);
  }
});

test("a range is read as numbers are shown, and refused past the end", async () => {
  const page = await open("?n=6&at=0");
  await press(page, "Share");
  await page.getByLabel("first").fill("1,000");
  await page.getByLabel("last").fill("5,000");
  await shows(page, "The search ends at step 1,050.");
  assert.equal(await page.locator(".result textarea").count(), 0);
  await page.getByLabel("last").fill("1,050");
  assert.match(await snippetOf(page), /at=1000.*range=1000-1050/);
  assert.equal(await page.getByLabel("first").inputValue(), "1,000");
});

test("the iframe snippet is valid JSX", async () => {
  const page = await open("?at=3");
  await press(page, "Share");
  await openTab(page, "Iframe");
  const { code } = await transform(await snippetOf(page), { loader: "jsx" });
  const markup = renderToStaticMarkup(new Function("React", `return ${code}`)(React));
  assert.match(markup, /^<iframe src="[^"]*embed\.html\?n=4&amp;at=3/);
});

test("typing a range key by key keeps the moment, and a GIF's range leaves the PNG's alone", async () => {
  const page = await open("?at=25");
  await press(page, "Share");
  for (const [field, text] of [
    ["first", "1"],
    ["last", "30"],
  ]) {
    for (const key of text) {
      await page.getByLabel(field, { exact: true }).press(key);
      await untilIdle(page);
    }
  }
  assert.match(await snippetOf(page), /at=25&.*range=1-30/);

  await openTab(page, "Figure");
  const format = page.getByLabel("Format");
  await format.selectOption("gif");
  await page.getByLabel("last", { exact: true }).fill("3");
  await page.getByRole("img", { name: /Step 1\..*Step 3\./ }).waitFor();
  await format.selectOption("png");
  await page.getByRole("img", { name: /Step 25\./ }).waitFor();
  await format.selectOption("gif");
  await page.getByRole("img", { name: /Step 1\..*Step 3\./ }).waitFor();
});

test("a diagram made of a search by column looks as the search did", async () => {
  const page = await open("?n=5&at=4&by=column&blocked=r5c2");
  await press(page, "Share");
  await page.getByLabel("Make it a still diagram").click();
  await page
    .getByRole("img", { name: /row 0, column 0; row 2, column 1\. Blocked: row 1, column 4/ })
    .waitFor();
  await page.getByLabel("Make it a still diagram").click();
  assert.match(await snippetOf(page), /by=column.*blocked=b1/);
});

test("a caption that is too long is named, and nothing is shared without it", async () => {
  const page = await open("?at=1");
  await press(page, "Share");
  await page.getByLabel("Caption").fill("x".repeat(301));
  for (const format of ["Link", "Figure"]) {
    await openTab(page, format);
    await shows(page, "The caption has 301 characters, and can have at most 300.");
    assert.equal(await page.locator(".result :is(textarea, button)").count(), 0);
  }
});

test("an exercise is made with Share's own controls", async () => {
  const page = await open("?mode=play&n=6&queens=b6");
  await press(page, "Share");
  await page.getByLabel("Lock the given queens").click();
  await page.getByLabel("Help", { exact: true }).selectOption("attacks");
  assert.match(await snippetOf(page), /locked&help=attacks&queens=b6/);
});

test("a setting goes along to every mode, and Play's position is never out of reach", async () => {
  const page = await open("?n=6&at=9");
  await goTo(page, "Solutions");
  await element(page, (queens) => queens.setAttribute("base", "1"));
  await page.getByRole("link", { name: "Watch" }).click();
  assert.deepEqual(await element(page, (queens) => queens.view), { n: "6", at: "9", base: "1" });

  const embed = await open("embed.html?mode=play&n=6&queens=b6&panels=array", {
    viewport: { width: 320, height: 520 },
  });
  await press(embed, "Watch from here");
  await assertFits(embed);
  await press(embed, "Edit the board");
  await shows(embed, "1 solution contains");
});

test("a see-through background becomes the colour behind it, in a GIF and on the controls", async () => {
  const post = `<body style="background:#ffeecc"><n-queens range="0-2" style="--nq-background:transparent"></n-queens>`;
  const page = await open.post(post, { waits: true });
  const gif = new GifReader((await figure(page, "gif")).bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, pixels);
  for (const [i, level] of [0xff, 0xee, 0xcc, 0xff].entries())
    assert.ok(Math.abs(pixels[i] - level) < 4);
  const colourOf = (part, name) =>
    page.locator(part).evaluate((part, name) => getComputedStyle(part)[name], name);
  assert.equal(await colourOf("button.play", "color"), "rgb(255, 238, 204)");
  assert.equal(await colourOf(".frame", "backgroundColor"), "rgba(0, 0, 0, 0)");
});

test("a GIF's frames last as long as `speed` says, down to the shortest that browsers keep", async () => {
  for (const [speed, hundredths] of [
    [0.5, 200],
    [5, 20],
    [1000, 2],
  ]) {
    const page = await open(`embed.html?range=1-3&speed=${speed}`);
    assert.equal(new GifReader((await figure(page, "gif")).bytes).frameInfo(0).delay, hundredths);
    await open.leave(page);
  }
});
