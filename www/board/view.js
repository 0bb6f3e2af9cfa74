import { h } from "../ui/h.js";
import { Surface } from "../ui/surface.js";
import { gridRows } from "./grid.js";
import { Motion } from "./motion.js";
import { boardScene } from "./scene.js";
import { words } from "./words.js";

/** @import { Picture } from "./picture.js" */

/** A board on the page: an animated canvas, and the same board as a table for screen readers. */
export class BoardView {
  #context;
  #motion = new Motion();

  /** @param {import("../ui/context.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.surface = new Surface(context.redraw);
  }

  /** @param {Picture} picture @param {number} millis how long queens take to move */
  canvas(picture, millis, slides = false) {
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

  /** @param {Picture} picture @param {boolean} changing a board in motion is only named */
  table(picture, changing) {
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
