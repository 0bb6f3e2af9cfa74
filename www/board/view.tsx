import { h } from "../ui/h.ts";
import { Surface } from "../ui/surface.ts";
import type { Context } from "../ui/widgets.ts";
import { gridRows } from "./grid.tsx";
import { Motion } from "./motion.ts";
import type { Picture } from "./picture.ts";
import { boardScene } from "./scene.ts";
import { words } from "./words.ts";

/** A board on the page: an animated canvas, and the same board as a table for screen readers. */
export class BoardView {
  readonly surface;
  #context;
  #motion = new Motion();

  constructor(context: Context) {
    this.#context = context;
    this.surface = new Surface(context.redraw);
  }

  /** @param millis how long queens take to move */
  canvas(picture: Picture, millis: number, slides = false) {
    const context = this.#context;
    const shown = this.#motion.at(
      picture,
      performance.now(),
      context.reducesMotion ? 0 : millis,
      slides,
    );
    if (this.#motion.moving) context.redraw();
    context.afterRender(() => this.surface.draw((...frame) => boardScene(shown, ...frame)));
    return this.surface.canvas;
  }

  /** @param changing a board in motion is only named */
  table(picture: Picture, changing: boolean) {
    const { lang } = this.#context;
    const label = words(lang).name(picture.n);
    if (changing || picture.n === 0) return h("div.unseen", { role: "img", "aria-label": label });
    return h(
      "div.unseen",
      { role: "table", "aria-label": label },
      gridRows(picture, lang, () => ({ role: "cell" })),
    );
  }

  dispose() {
    this.surface.dispose();
  }
}
