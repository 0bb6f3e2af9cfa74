import { h } from "../h.ts";
import { Size } from "../size.ts";
import { svg } from "../svg.tsx";
import type { Context } from "../widgets.ts";
import { logChart, marker, type Series } from "./scene.ts";

/** A log-scale chart with its title and its key. */
export class ChartPanel {
  #context;
  #size;

  constructor(context: Context) {
    this.#context = context;
    this.#size = new Size(context.redraw);
  }

  render(title: string, series: Series[], lastN: number, highlighted?: number) {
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
