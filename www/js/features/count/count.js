import { MAX_COUNT_SIZE } from "../../engine/limits.js";
import { ChartPanel } from "../../ui/chart/chart.js";
import { h } from "../../ui/h.js";
import { grouped } from "../../ui/numbers.js";
import { addStyles } from "../../ui/styles.js";
import { button } from "../../ui/widgets.js";
import css from "./count.css";
import { CountSeries } from "./count-series.js";
import { words } from "./words.js";

/** @import { Host, Mode, Slots } from "../../element/mode.js" */

addStyles(css);

/** The number of solutions for each N, counted on the reader's machine. @implements {Mode} */
export default class Count {
  #host;
  #counts;
  #chart;
  #rowsShown = 0;
  /** @type {Element | undefined} */
  #table;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#counts = new CountSeries(host.redraw);
    this.#chart = new ChartPanel(host);
    if (host.view.autoplay) this.#counts.countWhileQuick();
    else this.#counts.countInstantSizes();
  }

  /** @param {Set<string>} changed */
  update(changed) {
    if (!changed.has("autoplay") || this.#counts.asked) return;
    if (this.#host.view.autoplay) this.#counts.countWhileQuick();
    else this.#counts.countInstantSizes();
  }

  play() {
    this.#counts.countOnRequest();
  }

  pause() {
    this.#counts.pause();
  }

  figures() {
    const { caption } = this.render();
    return [{ scene: this.#chart.scene, name: words(this.#host.lang).chart, caption }];
  }

  /** @returns {Slots} */
  render() {
    const say = words(this.#host.lang);
    const counts = this.#counts;
    const { n, rows, progress, asked, isRunning, isFinished } = counts;
    const series = /** @type {const} */ (["total", "unique"]).map((column, i) => ({
      name: say[column],
      style: 2 * i,
      points: rows.map((row) => ({ n: row.n, value: row[column] })),
    }));
    const fraction = isFinished ? 1 : (progress?.fraction ?? 0);
    const [label, action] = isRunning
      ? [say.pause, () => this.pause()]
      : [asked ? say.resume : say.start(Math.min(n, MAX_COUNT_SIZE)), () => this.play()];
    return {
      stage: this.#chart.render(say.chart, series, Math.min(Math.max(n, 12), MAX_COUNT_SIZE)),
      caption: {
        label: isFinished ? say.done : `N=${n}`,
        tone: isRunning ? "choose" : "start",
        sentence: this.#sentence(),
      },
      isPending: isRunning && !asked,
      spoken: isRunning ? false : undefined,
      controls: [
        [
          button(label, action, !isFinished, { class: "primary" }),
          button(say.stop, () => counts.stop(), isRunning || asked),
        ],
        [
          h("progress", { value: fraction, "aria-label": say.progress }),
          h("span.tally", {}, `${Math.floor(fraction * 100)}%`),
        ],
      ],
      side: this.#results(),
    };
  }

  #sentence() {
    const say = words(this.#host.lang);
    const { progress, asked, isRunning, isFinished } = this.#counts;
    const left = progress?.secondsLeft ? say.duration(progress.secondsLeft) : null;
    if (isFinished) return say.finished;
    if (isRunning) return say.running(left);
    return asked ? say.paused(left) : say.waiting(left);
  }

  #results() {
    const { lang, afterRender } = this.#host;
    const say = words(lang);
    const { rows } = this.#counts;
    if (rows.length !== this.#rowsShown)
      afterRender(() => this.#table?.scrollTo(0, this.#table.scrollHeight));
    this.#rowsShown = rows.length;
    const head = h(
      "tr",
      {},
      ["N", say.total, say.unique, say.time].map((title) => h("th", { scope: "col" }, title)),
    );
    const body = rows.map(({ n, total, unique, seconds }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, n),
        [grouped(total), grouped(unique), say.took(seconds)].map((cell) => h("td", {}, cell)),
      ),
    );
    const ref = (/** @type {Element} */ table) => {
      this.#table = table;
    };
    return h(
      "div.list",
      { tabindex: 0, role: "group", "aria-label": say.chart, ref },
      h("table", {}, h("thead", {}, head), h("tbody", {}, body)),
    );
  }

  dispose() {
    this.#counts.pause();
    this.#chart.dispose();
  }
}
