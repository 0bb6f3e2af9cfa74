import { h } from "../h.js";
import { Size } from "../size.js";
import { svg } from "../svg.js";
import { logChart, marker } from "./scene.js";

/** A log-scale chart with its title and its key. */
export class ChartPanel {
  #context;
  #size;

  /** @param {import("../context.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#size = new Size(context.redraw);
  }

  /**
   * @param {string} title
   * @param {import("./scene.js").Series[]} series
   * @param {number} lastN
   * @param {number} [highlighted]
   */
  render(title, series, lastN, highlighted) {
    const { width, height } = this.#size;
    const chart = { series, lastN, highlighted, lang: this.#context.lang };
    const picture =
      width > 0 &&
      svg(logChart(chart, width, height), width, height, { role: "img", "aria-label": title });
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
