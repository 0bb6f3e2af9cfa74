// A figure is a card: the same scene as on the page, with its caption under it.

import { fontOf, moved, rect } from "../../ui/shapes.js";

/** @import { Shape } from "../../ui/shapes.js" */

export const CARD = { width: 420, height: 440 };
const PADDING = 12;
const SCENE_HEIGHT = 330;
const TYPE = { size: 15, leading: 20 };

/** @param {string} sentence @param {CanvasRenderingContext2D} ruler */
function wrap(sentence, ruler) {
  ruler.font = `${TYPE.size}px ${fontOf({})}`;
  const lines = [""];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    // A little slack, since an SVG may be shown in a wider font than it was measured in.
    if (ruler.measureText(longer).width > CARD.width - 4 * PADDING) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/** @param {import("../../element/mode.js").Figure} figure @param {CanvasRenderingContext2D} ruler @param {number} pixelRatio @returns {Shape[]} */
export function card({ scene, caption: { label, sentence } }, ruler, pixelRatio) {
  const caption = [label, ...wrap(sentence, ruler)].map((text, i) => ({
    text,
    x: PADDING + 4,
    y: SCENE_HEIGHT + 2 * PADDING + 6 + i * TYPE.leading,
    size: TYPE.size,
    fill: /** @type {const} */ ("text"),
    align: /** @type {const} */ ("start"),
    bold: i === 0,
  }));
  const picture = scene(CARD.width - 2 * PADDING, SCENE_HEIGHT, pixelRatio);
  return [
    { d: rect(0, 0, CARD.width, CARD.height), fill: "background" },
    ...moved(picture, PADDING, PADDING),
    ...caption,
  ];
}
