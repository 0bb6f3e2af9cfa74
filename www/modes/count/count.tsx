import type { Mode, Slots } from "../../element/mode.ts";
import { LARGEST_INSTANT } from "../../engine/count.ts";
import { MAX_COUNT_SIZE } from "../../engine/limits.ts";
import { hasAny } from "../../player/host.ts";
import { Button } from "../../ui/button.tsx";
import { Chart } from "../../ui/chart/chart.tsx";
import { chartWithKey } from "../../ui/chart/scene.ts";
import type { Scene } from "../../ui/shapes.ts";

import { addStyles } from "../../ui/styles.ts";
import css from "./count.css";
import { CountSeries, type Row } from "./count-series.ts";
import type { Host } from "./index.ts";
import { countPanels } from "./panels.ts";
import { CountTable } from "./table.tsx";
import { tableScene } from "./table-scene.ts";
import { words } from "./words.ts";

addStyles(css);

/** What the reader finds again after a visit to another mode. */
const kept = new WeakMap<Host, CountSeries>();

/** The number of solutions for each N, counted on the reader's machine. */
export default class Count implements Mode {
  #host;
  #counts;

  constructor(host: Host) {
    this.#host = host;
    this.#counts = this.#seriesOfView();

    this.#countUnasked();
  }

  #seriesOfView() {
    const host = this.#host;
    const [first, last] = host.view.sizes ?? [0, MAX_COUNT_SIZE];
    const earlier = kept.get(host);
    if (earlier?.first === first && earlier.last === last) return earlier;
    const series = new CountSeries([first, last], host.redraw);
    kept.set(host, series);
    return series;
  }

  /** The last size that the attributes ask for, of those that are quick. */
  get #lastUnasked() {
    return Math.max(Number(this.#host.view.at) || 0, LARGEST_INSTANT);
  }

  #countUnasked() {
    if (this.#counts.asked) return;
    const { autoplay, sizes } = this.#host.view;
    this.#counts.countWhileQuick(autoplay || sizes ? MAX_COUNT_SIZE : this.#lastUnasked);
  }

  update(changed: Set<string>) {
    if (changed.has("sizes")) {
      this.#counts.pause();
      this.#counts = this.#seriesOfView();
    }
    if (hasAny(changed, ["autoplay", "at", "sizes"])) this.#countUnasked();
  }

  /** `at` is the last size in the table, once that is more than it always has. */
  get progress() {
    const last = this.#counts.n - 1;
    return last > this.#lastUnasked && !this.#host.view.sizes ? { at: last } : {};
  }

  play() {
    this.#counts.countOnRequest();
  }

  pause() {
    this.#counts.pause();
  }

  figures() {
    const say = words(this.#host.lang);
    const { rows, first } = this.#counts;
    if (rows.length === 0) throw new RangeError(say.nothingYet);
    const { sizes, panels } = this.#host.view;
    const resultOf = ({ n, total, unique }: Row) => say.result(n, total, sizes ? null : unique);
    const { n } = rows[rows.length - 1];
    const caption = { label: say.sizes(first, n), sentence: resultOf(rows[rows.length - 1]) };
    const description = rows.map(resultOf).join(" ");
    const chart = { series: this.#series(), lastN: Math.max(n, 1), lang: this.#host.lang };
    const scene: Scene = (width, height) => chartWithKey(say.chart, chart, width, height);
    const shown = countPanels(panels);
    if (!shown.chart || (sizes && !panels.includes("chart"))) {
      const columns = this.#columns;
      const cells = rows.map((row) => [row.n, ...columns.map((column) => row[column])]);
      const titles = ["N", ...columns.map((column) => say[column])];
      return [{ scene: tableScene(titles, cells), name: say.table, caption, description }];
    }
    return [{ scene, name: say.chart, caption, description }];
  }

  /** With `sizes` it is an author's table, which has the count alone. */
  get #columns() {
    return this.#host.view.sizes ? (["total"] as const) : (["total", "unique"] as const);
  }

  #series() {
    return this.#columns.map((column, i) => ({
      name: words(this.#host.lang)[column],
      style: 2 * i,
      points: this.#counts.rows.map((row) => ({ n: row.n, value: row[column] })),
    }));
  }

  render(): Slots {
    const say = words(this.#host.lang);
    const counts = this.#counts;
    const { n, progress, asked, isRunning, isFinished } = counts;
    const fraction = isFinished ? 1 : (progress?.fraction ?? 0);
    const [label, action] = isRunning
      ? [say.pause, () => this.pause()]
      : [asked ? say.resume : say.start(Math.min(n, counts.last)), () => this.play()];
    const { sizes, panels } = this.#host.view;
    const table = <CountTable rows={counts.rows} isPlain={!!sizes} />;
    const lastN = Math.max(Math.min(Math.max(n, 12), counts.last), 1);
    return {
      heading: say.heading,
      stage: countPanels(panels).chart ? (
        <Chart title={say.chart} series={this.#series()} lastN={lastN} />
      ) : (
        table
      ),
      caption: {
        label: isFinished ? say.done : `N=${n}`,
        tone: isRunning ? "choose" : "start",
        sentence: this.#sentence(),
      },
      isPending: isRunning && !asked,
      spoken: isRunning ? false : undefined,
      controls: [
        <>
          <Button label={label} onPress={action} isEnabled={!isFinished} class="primary" />
          <Button label={say.stop} onPress={() => counts.stop()} isEnabled={isRunning || asked} />
          <progress value={fraction} aria-label={say.progress} />
          <span class="tally">{`${Math.floor(fraction * 100)}%`}</span>
        </>,
      ],
      side: table,
    };
  }

  #sentence() {
    const say = words(this.#host.lang);
    const { progress, asked, isRunning, isFinished } = this.#counts;
    const left = progress?.secondsLeft ? say.duration(progress.secondsLeft) : null;
    if (isFinished) return this.#host.view.sizes ? say.counted : say.finished;
    if (isRunning) return say.running(left);
    return asked ? say.paused(left) : say.waiting(left);
  }

  dispose() {
    this.#counts.pause();
  }
}
