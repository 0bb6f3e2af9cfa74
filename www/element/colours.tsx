// A host may give any CSS colour, but a canvas cannot read `light-dark()` or `currentColor`. So
// each colour is put on a hidden swatch, and the frame gets what the browser makes of it there.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useElement } from "../ui/context.ts";
import { readPalette, TONES } from "../ui/palette.ts";

/** The last swatch has the colour of an empty page. */
const SWATCHES = [...TONES.map((tone) => `var(--${tone})`), "Canvas"];

/** The backgrounds behind an element, from the page's up to its own. */
function backgroundsOf(element: Element | null): string[] {
  if (!element) return [];
  const parent = element.parentNode;
  const behind = parent instanceof ShadowRoot ? parent.host : element.parentElement;
  return [...backgroundsOf(behind), getComputedStyle(element).backgroundColor];
}

const flattened = new Map<string, string>();

/**
 * The colour that layers add up to.
 * @param layers from the bottom up
 */
function flatten(layers: string[]) {
  const known = flattened.get(`${layers}`);
  if (known) return known;
  const context = document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  for (const layer of layers) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  const colour = `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
  flattened.set(`${layers}`, colour);
  return colour;
}

/** @param followsPage whether the page picks the side of a `light-dark()` */
function applyColours(swatches: HTMLElement, followsPage: boolean) {
  const root = swatches.getRootNode() as ShadowRoot;
  const frame = root.querySelector(".frame") as HTMLElement;
  // Plain colours, such as our own, need none of this.
  if (Object.values(readPalette(swatches)).every((colour) => /^#\w{6}$/.test(colour))) {
    return frame.removeAttribute("style");
  }
  const { colorScheme } = getComputedStyle(root.host);
  swatches.style.colorScheme = followsPage && colorScheme !== "normal" ? "inherit" : "";
  const colours = [...swatches.children].map((swatch) => getComputedStyle(swatch).color);
  const tones = Object.fromEntries(TONES.map((tone, i) => [tone, colours[i]]));
  const fill = tones.background;
  // Only the frame is see-through. Text on a button, and a figure, need the colour that shows.
  const background = fill.startsWith("rgb(")
    ? fill
    : flatten([colours[TONES.length], ...backgroundsOf(root.host), fill]);
  for (const [name, colour] of Object.entries({ ...tones, fill, background })) {
    frame.style.setProperty(`--${name}`, colour);
  }
}

/** They come before the frame, so that it has its colours by the time its canvases are drawn. */
export function Swatches({ theme, isInUse }: { theme: string; isInUse: boolean }) {
  const { redraw } = useElement();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isInUse) applyColours(ref.current as HTMLElement, theme === "auto");
  });
  return (
    <div class={`root swatches ${theme}`} ref={ref} onTransitionEnd={redraw}>
      {SWATCHES.map((colour) => (
        <div style={`color:${colour}`} />
      ))}
    </div>
  );
}
