import { shownCaption } from "../../element/caption.js";
import { modeFor } from "../../element/registry.js";
import { oneOf } from "../../engine/arguments.js";
import { nextTask } from "../../engine/slices.js";
import { paint } from "../../ui/canvas.js";
import { render } from "../../ui/h.js";
import { readPalette } from "../../ui/palette.js";
import { svg } from "../../ui/svg.js";
import { CARD, card } from "./card.js";
import { Gif } from "./gif.js";
import { words } from "./words.js";

/** @import { Figure, FigureKind, FigureOptions, FigureRequest, MakeFigure } from "../../element/mode.js" */
/** @import { Viewer } from "../../element/viewer.js" */
/** @import { Palette } from "../../ui/palette.js" */
/** @import { Shape } from "../../ui/shapes.js" */

/** @type {Record<FigureKind, { pixelRatio: number, steps?: FigureRequest["steps"] }>} */
const KINDS = {
  png: { pixelRatio: 2 },
  svg: { pixelRatio: 2 },
  gif: { pixelRatio: 1, steps: { most: 500, usual: 100 } },
  strip: { pixelRatio: 1.5, steps: { most: 24, usual: 8 } },
};
const STRIP_COLUMNS = 4;
const GIF = { usualSpeed: 1.25, shortestMillis: 20, longestMillis: 60_000, holdMillis: 1500 };

/** Paints cards in rows. @param {CanvasRenderingContext2D} context @param {Shape[][]} cards @param {Palette} palette @param {number} ratio */
function paintCards(context, cards, palette, ratio) {
  const { canvas } = context;
  const columns = Math.min(cards.length, STRIP_COLUMNS);
  canvas.width = columns * CARD.width * ratio;
  canvas.height = Math.ceil(cards.length / columns) * CARD.height * ratio;
  context.fillStyle = palette.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const [i, shapes] of cards.entries()) {
    const left = (i % columns) * CARD.width * ratio;
    const top = Math.floor(i / columns) * CARD.height * ratio;
    context.setTransform(ratio, 0, 0, ratio, left, top);
    paint(context, shapes, palette);
  }
}

/** Browsers slow down a frame that is any shorter. @param {Figure} figure @param {number | null} speed */
function frameMillis({ isHeld }, speed) {
  const millis = Math.max(1000 / (speed ?? GIF.usualSpeed), GIF.shortestMillis);
  return Math.min(millis, GIF.longestMillis) + (isHeld ? GIF.holdMillis : 0);
}

/** The alt text keeps our sentence too, since that describes the board. @param {Figure} figure @param {import("../../element/view.js").View} view */
function withAuthorsCaption(figure, view) {
  const caption = shownCaption(figure.caption, view);
  const added = caption.sentence === figure.caption.sentence ? "" : caption.sentence;
  return { ...figure, caption, description: `${figure.description} ${added}`.trim() };
}

/** An animation is told by its first and last frame. @param {Figure[]} figures @param {FigureKind} kind */
function altText(figures, kind) {
  const all = figures.map(({ description }) => description);
  const told = kind === "gif" && all.length > 2 ? [all[0], "…", all.at(-1)] : all;
  return `${figures[0].name}. ${told.join(" ")}`;
}

/** @param {Shape[]} shapes @param {Palette} palette @param {string} alt */
function svgFile(shapes, palette, alt) {
  const holder = document.createElement("div");
  const props = { ...CARD, role: "img", "aria-label": alt };
  render(holder, [svg(shapes, CARD.width, CARD.height, props, palette)]);
  const source = new XMLSerializer().serializeToString(holder.children[0]);
  return new Blob([source], { type: "image/svg+xml" });
}

/** @param {HTMLCanvasElement} canvas @returns {Promise<Blob>} */
const pngFile = (canvas) =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("out of memory")))),
  );

/** What an element shows, once that is worked out. @param {Viewer} viewer @param {AbortSignal} signal */
async function subjectOf(viewer, signal) {
  viewer.render();
  while (viewer.slots?.isPending) {
    await new Promise(requestAnimationFrame);
    signal.throwIfAborted();
  }
  const { currentView: view, lang, mode } = viewer;
  if (!mode) throw new Error("<n-queens> could not load a part of its code");
  return { view, lang, mode, palette: readPalette(viewer.frameElement) };
}

/** Stops when the caller says so, or when the element is removed. @type {MakeFigure} */
export default async function makeFigure(viewer, kind, options) {
  oneOf("kind", kind, Object.keys(KINDS));
  const either = new AbortController();
  const { signal } = either;
  for (const source of [viewer.signal, options.signal]) {
    source?.throwIfAborted();
    source?.addEventListener("abort", () => either.abort(source.reason), { signal });
  }
  try {
    return await drawFigure(await subjectOf(viewer, signal), kind, { ...options, signal });
  } finally {
    either.abort();
  }
}

/** @param {Awaited<ReturnType<typeof subjectOf>>} subject @param {FigureKind} kind @param {FigureOptions} options */
async function drawFigure({ view, lang, mode, palette }, kind, options) {
  const { pixelRatio, steps } = KINDS[kind];
  if ((steps || options.tree) && !modeFor(view).hasStepFigures) {
    throw new RangeError(words(lang).needsWatch);
  }
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const gif = kind === "gif" ? new Gif() : null;
  const figures = [];
  const cards = [];
  for await (const ours of mode.figures({ ...options, steps })) {
    const figure = withAuthorsCaption(ours, view);
    const shapes = card(figure, context, pixelRatio);
    figures.push(figure);
    if (gif) {
      paintCards(context, [shapes], palette, pixelRatio);
      gif.add(
        context.getImageData(0, 0, canvas.width, canvas.height),
        frameMillis(figure, view.speed),
      );
      await nextTask();
    } else cards.push(shapes);
  }

  const alt = altText(figures, kind);
  if (gif) return Object.assign(gif.blob(), { alt });
  if (kind === "svg") return Object.assign(svgFile(cards[0], palette, alt), { alt });
  paintCards(context, cards, palette, pixelRatio);
  return Object.assign(await pngFile(canvas), { alt });
}
