import { words as boardWords } from "../../board/words.js";
import { oneOf } from "../../engine/arguments.js";
import { nextTask } from "../../engine/slices.js";
import { paint } from "../../ui/canvas.js";
import { render } from "../../ui/h.js";
import { svg } from "../../ui/svg.js";
import { words as countWords } from "../count/words.js";
import { subjectsOf } from "../watch/figure-steps.js";
import { words as treeWords } from "../watch/tree/words.js";
import { CARD, card } from "./card.js";
import { Gif } from "./gif.js";
import { words } from "./words.js";

/**
 * @typedef {object} FigureOptions
 * @property {boolean} [tree] the search tree instead of the board
 * @property {AbortSignal} [signal]
 * @property {(fraction: number) => void} [onProgress]
 */

/** @typedef {"png" | "svg" | "gif" | "strip"} FigureKind */
/** @import { Viewer } from "../../element/viewer.js" */

/** The most steps in a figure, and how many it shows when it is given no range. */
const STEPS = { gif: { most: 500, usual: 100 }, strip: { most: 24, usual: 8 } };
const STRIP_COLUMNS = 4;
const PIXEL_RATIO = { png: 2, svg: 2, gif: 1, strip: 1.5 };

/** @param {Viewer} viewer @param {import("../../player/player.js").Player} player @param {FigureKind} kind @returns {[number, number]} */
function rangeOf({ lang }, { index: now, destination, range, span, track }, kind) {
  const index = destination === null || destination === Infinity ? now : destination;
  if (kind === "png" || kind === "svg") return [index, index];
  const { most, usual } = STEPS[kind];
  const { complete, steps } = track.summary;
  if (range) {
    if (span[1] - span[0] >= most)
      throw new RangeError(words(lang).tooManySteps(span[1] - span[0] + 1, most));
    return span;
  }
  if (complete && steps < most) return [0, steps];
  const from = complete ? Math.min(index, steps - usual + 1) : index;
  return [from, from + usual - 1];
}

/** @param {Viewer} viewer @param {FigureKind} kind @param {FigureOptions} options */
function subjectsFor(viewer, kind, options) {
  const { mode, lang } = viewer;
  const player = mode?.playback?.player;
  const caption = mode?.scene && viewer.slots?.caption;
  if (caption && mode.scene && (kind === "png" || kind === "svg") && !options.tree) {
    return [{ scene: mode.scene, title: caption.label, sentence: caption.sentence, isHeld: false }];
  }
  if (!player || caption) throw new RangeError(words(lang).needsWatch);
  return subjectsOf(viewer, rangeOf(viewer, player, kind), options);
}

/**
 * @param {Viewer} viewer @param {import("../../ui/palette.js").Palette} palette
 * @param {FigureKind} kind @param {FigureOptions} options
 * @returns {Promise<Blob & { alt: string }>}
 */
export async function makeFigure(viewer, palette, kind, options) {
  const ratio =
    PIXEL_RATIO[oneOf("kind", kind, /** @type {FigureKind[]} */ (Object.keys(PIXEL_RATIO)))];
  const { lang, view } = viewer;
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );

  /** @param {import("../../ui/shapes.js").Shape[][]} cards */
  function draw(cards) {
    const columns = Math.min(cards.length, STRIP_COLUMNS);
    canvas.width = columns * CARD.width * ratio;
    canvas.height = Math.ceil(cards.length / columns) * CARD.height * ratio;
    context.fillStyle = palette.background;
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const [i, shapes] of cards.entries()) {
      context.setTransform(
        ratio,
        0,
        0,
        ratio,
        (i % columns) * CARD.width * ratio,
        Math.floor(i / columns) * CARD.height * ratio,
      );
      paint(context, shapes, palette);
    }
  }

  const gif = new Gif();
  const cards = [];
  const captions = [];
  for await (const subject of subjectsFor(viewer, kind, options)) {
    const shapes = card(subject, context, ratio);
    captions.push(`${subject.title}: ${subject.sentence}`);
    if (kind === "gif") {
      draw([shapes]);
      // Browsers slow down any frame shorter than 20 ms.
      const millis = Math.min(Math.max(1000 / (view.speed ?? 1.25), 20), 60_000);
      gif.add(
        context.getImageData(0, 0, canvas.width, canvas.height),
        subject.isHeld ? millis + 1500 : millis,
      );
      await nextTask();
    } else cards.push(shapes);
  }

  const told =
    kind === "gif" && captions.length > 2 ? [captions[0], "…", captions.at(-1)] : captions;
  const alt = `${options.tree ? `${treeWords(lang).name}, ` : ""}${view.mode === "count" ? countWords(lang).chart : boardWords(lang).name(view.n)}. ${told.join(" ")}`;
  if (kind === "gif") return Object.assign(gif.blob(), { alt });
  if (kind === "svg") {
    const holder = document.createElement("div");
    render(holder, [
      svg(cards[0], CARD.width, CARD.height, { ...CARD, role: "img", "aria-label": alt }, palette),
    ]);
    const source = new XMLSerializer().serializeToString(holder.children[0]);
    return Object.assign(new Blob([source], { type: "image/svg+xml" }), { alt });
  }
  draw(cards);
  /** @type {Blob} */
  const png = await new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("out of memory")))),
  );
  return Object.assign(png, { alt });
}
