import { h } from "../h.js";
import { Size } from "../size.js";
import { svg } from "../svg.js";
import { logChart, marker } from "./scene.js";

/** A log-scale chart with its title and its key. */
export class ChartPanel {
  #context;
  #size;
  /** The chart as last shown. @type {import("../surface.js").Scene} */
  scene = () => [];

  /** @param {import("../context.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#size = new Size(context.redraw);
  }

  /**
   * @param {string} title
   * @param {(import("./scene.js").Series & { name: string })[]} series
   * @param {number} lastN
   * @param {number} [highlighted]
   */
  render(title, series, lastN, highlighted) {
    const { width, height } = this.#size;
    const chart = { series, lastN, highlighted, lang: this.#context.lang };
    this.scene = (width, height) => logChart(chart, width, height);
    const picture =
      width > 0 &&
      svg(this.scene(width, height, 1), width, height, { role: "img", "aria-label": title });
    const key = series.map(({ name, style }) =>
      h("span", {}, svg([marker(style, 7, 7)], 14, 14), name),
    );
    return h(
      "div.chart",
      {},
      h("p.title", {}, title),
      h("div.plot", { ref: this.#size.watch }, picture),
      h("p.key", {}, key),
    );
  }

  dispose() {
    this.#size.dispose();
  }
}
