// A figure is a card: the same scene as on the page, with its caption under it.

import type { Figure } from "../../element/mode.ts";
import { moved } from "../../ui/more-shapes.ts";
import { fontOf, rect, type Shape } from "../../ui/shapes.ts";

export const CARD = { width: 420, height: 440 };
const PADDING = 12;
const SCENE_HEIGHT = 330;
const USUAL_LINES = 4;
const TYPE = { size: 15, leading: 20 };

function wrap(sentence: string, ruler: CanvasRenderingContext2D) {
  ruler.font = `${TYPE.size}px ${fontOf({})}`;
  // A little slack, since an SVG may be shown in a wider font than it was measured in.
  const fits = (text: string) => ruler.measureText(text).width <= CARD.width - 4 * PADDING;
  const lines = [""];
  for (const word of sentence.split(/\s+/)) {
    // A word that is longer than a line breaks wherever the line ends.
    for (const [i, piece] of (fits(word) ? [word] : [...word]).entries()) {
      const longer = `${lines.at(-1)}${i === 0 ? " " : ""}${piece}`.trim();
      if (fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(piece);
    }
  }
  return lines;
}

export function card(
  { scene, caption: { label, sentence } }: Figure,
  ruler: CanvasRenderingContext2D,
  pixelRatio: number,
): Shape[] {
  const lines = [label, ...wrap(sentence, ruler)].filter(Boolean);
  // A label and a sentence keep their room, so that the board stays put from step to step.
  const rows = label ? Math.max(lines.length, USUAL_LINES) : lines.length;
  const sceneHeight = SCENE_HEIGHT + (USUAL_LINES - rows) * TYPE.leading;
  const caption = lines.map((text, i) => ({
    text,
    x: PADDING + 4,
    y: sceneHeight + 2 * PADDING + 6 + i * TYPE.leading,
    size: TYPE.size,
    fill: "text" as const,
    align: "start" as const,
    bold: i === 0 && !!label,
  }));
  const picture = scene(CARD.width - 2 * PADDING, sceneHeight, pixelRatio);
  return [
    { d: rect(0, 0, CARD.width, CARD.height), fill: "background" },
    ...moved(picture, PADDING, PADDING),
    ...caption,
  ];
}
