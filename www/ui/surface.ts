import { paint } from "./canvas.ts";
import { readPalette } from "./palette.ts";
import type { Shape } from "./shapes.ts";
import { Size } from "./size.ts";

/** iOS stops drawing on a canvas that is any larger. */
const MAX_SIDE = 4096;

export type Scene = (width: number, height: number, pixelRatio: number) => Shape[];

/** A canvas that fills its parent and stays sharp at any size and pixel ratio. */
export class Surface {
  readonly size;
  canvas = document.createElement("canvas");
  #resolution: MediaQueryList | undefined;
  #redraw;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    this.size = new Size(redraw);
    this.size.watch(this.canvas);
    this.canvas.setAttribute("aria-hidden", "true");
    this.canvas.addEventListener("contextrestored", redraw);
  }

  /** Call once the canvas is in the page. */
  draw(scene: Scene) {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const context = canvas.getContext("2d");
    if (!context || !width || !height) return;
    const ratio = Math.min(devicePixelRatio, MAX_SIDE / Math.max(width, height));
    const columns = Math.round(width * ratio);
    const rows = Math.round(height * ratio);
    if (canvas.width !== columns || canvas.height !== rows || !this.#resolution) {
      canvas.width = columns;
      canvas.height = rows;
      this.#watchResolution();
    }
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    paint(context, scene(width, height, ratio), readPalette(canvas));
  }

  #watchResolution() {
    this.#resolution?.removeEventListener("change", this.#redraw);
    this.#resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.#resolution.addEventListener("change", this.#redraw);
  }

  dispose() {
    this.#resolution?.removeEventListener("change", this.#redraw);
    this.size.dispose();
    // Frees the pixels now; iOS counts them against a limit until they are collected.
    this.canvas.width = 0;
  }
}
