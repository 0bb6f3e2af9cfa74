import { render } from "preact";
import { shownCaption } from "../../element/caption.ts";
import type { FigureKind, FigureOptions } from "../../element/figure-options.ts";
import type { Figure, FigureRequest, MakeFigure } from "../../element/mode.ts";
import { modeFor } from "../../element/registry.ts";
import type { View } from "../../element/view.ts";
import type { Viewer } from "../../element/viewer.ts";
import { nextTask } from "../../engine/slices.ts";
import { paint } from "../../ui/canvas.ts";
import { type Palette, readPalette } from "../../ui/palette.ts";
import type { Shape } from "../../ui/shapes.ts";
import { svg } from "../../ui/svg.tsx";
import { CARD, card } from "./card.ts";
import { Gif } from "./gif.ts";
import { words } from "./words.ts";

const KINDS: Record<FigureKind, { pixelRatio: number; steps?: FigureRequest["steps"] }> = {
  png: { pixelRatio: 2 },
  svg: { pixelRatio: 2 },
  gif: { pixelRatio: 1, steps: { most: 500, usual: 100 } },
  strip: { pixelRatio: 1.5, steps: { most: 24, usual: 8 } },
};
/** XML has no way to write these, and an author's text may hold them. */
const NOT_IN_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
const STRIP_COLUMNS = 4;
const GIF = { usualSpeed: 1.25, shortestMillis: 20, longestMillis: 60_000, holdMillis: 1500 };

/** Paints cards in rows. */
function paintCards(
  context: CanvasRenderingContext2D,
  cards: Shape[][],
  palette: Palette,
  ratio: number,
) {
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

/** Browsers slow down a frame that is any shorter. */
function frameMillis({ isHeld }: Figure, speed: number | null) {
  const millis = Math.max(1000 / (speed ?? GIF.usualSpeed), GIF.shortestMillis);
  return Math.min(millis, GIF.longestMillis) + (isHeld ? GIF.holdMillis : 0);
}

/** The alt text keeps our sentence too, since that describes the board. */
function withAuthorsCaption(figure: Figure, view: View) {
  const caption = shownCaption(figure.caption, view);
  const added = caption.sentence === figure.caption.sentence ? "" : caption.sentence;
  return { ...figure, caption, description: `${figure.description} ${added}`.trim() };
}

/** An animation is told by its first and last frame. */
function altText(figures: Figure[], kind: FigureKind) {
  const all = figures.map(({ description }) => description);
  const told = kind === "gif" && all.length > 2 ? [all[0], "…", all.at(-1)] : all;
  return `${figures[0].name}. ${told.join(" ")}`;
}

function svgFile(shapes: Shape[], palette: Palette, alt: string) {
  const holder = document.createElement("div");
  const props = { ...CARD, role: "img" as const, "aria-label": alt };
  render(svg(shapes, CARD.width, CARD.height, props, palette), holder);
  const source = new XMLSerializer().serializeToString(holder.children[0]);
  return new Blob([source.replace(NOT_IN_XML, " ")], { type: "image/svg+xml" });
}

const pngFile = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("out of memory")))),
  );

/** What an element shows, once that is worked out. */
async function subjectOf(viewer: Viewer, signal: AbortSignal) {
  viewer.render();
  while (viewer.slots?.isPending) {
    await new Promise(requestAnimationFrame);
    signal.throwIfAborted();
  }
  const { currentView: view, lang, mode } = viewer;
  if (!mode) throw new Error("<n-queens> could not load a part of its code");
  return { view, lang, mode, palette: readPalette(viewer.frameElement) };
}

/** Stops when the caller says so, or when the element is removed. */
export default async function makeFigure(...[viewer, kind, options]: Parameters<MakeFigure>) {
  if (!Object.hasOwn(KINDS, kind)) {
    const [wanted, given] = [Object.keys(KINDS).join('", "'), JSON.stringify(kind)];
    const Kind = typeof kind === "string" ? RangeError : TypeError;
    throw new Kind(`kind must be one of "${wanted}", not ${given}`);
  }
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

async function drawFigure(
  { view, lang, mode, palette }: Awaited<ReturnType<typeof subjectOf>>,
  kind: FigureKind,
  options: FigureOptions,
) {
  const { pixelRatio, steps } = KINDS[kind];
  if ((steps || options.tree) && !modeFor(view).hasStepFigures) {
    throw new RangeError(words(lang).needsWatch);
  }
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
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
