// A host may give any CSS colour, but a canvas cannot read `light-dark()` or `currentColor`. So
// each colour is put on a hidden swatch, and the frame gets what the browser makes of it there.

import { h } from "../ui/h.ts";
import { readPalette, TONES } from "../ui/palette.ts";

/** The last swatch has the colour of an empty page. */
const SWATCHES = [...TONES.map((tone) => `var(--${tone})`), "Canvas"].map((colour) =>
  h("div", { style: `color:${colour}` }),
);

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

/** The colours of one element. */
export class Colours {
  #host;
  #onChange;
  #swatches: HTMLElement | undefined;

  /** @param onChange called when the page changes one */
  constructor(host: Element, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
  }

  render(theme: string) {
    const ref = (swatches: HTMLElement) => {
      this.#swatches = swatches;
      swatches.addEventListener("transitionend", this.#onChange);
    };
    return h(`div.root.swatches.${theme}`, { ref }, SWATCHES);
  }

  /** @param followsPage whether the page picks the side of a `light-dark()` */
  applyTo(frame: HTMLElement, followsPage: boolean) {
    if (!this.#swatches) return;
    // Plain colours, such as our own, need none of this.
    if (Object.values(readPalette(this.#swatches)).every((colour) => /^#\w{6}$/.test(colour))) {
      return frame.removeAttribute("style");
    }
    const { colorScheme } = getComputedStyle(this.#host);
    this.#swatches.style.colorScheme = followsPage && colorScheme !== "normal" ? "inherit" : "";
    const colours = [...this.#swatches.children].map((swatch) => getComputedStyle(swatch).color);
    const tones = Object.fromEntries(TONES.map((tone, i) => [tone, colours[i]]));
    const fill = tones.background;
    // Only the frame is see-through. Text on a button, and a figure, need the colour that shows.
    const background = fill.startsWith("rgb(")
      ? fill
      : flatten([colours[TONES.length], ...backgroundsOf(this.#host), fill]);
    for (const [name, colour] of Object.entries({ ...tones, fill, background })) {
      frame.style.setProperty(`--${name}`, colour);
    }
  }
}
