import { BoardView } from "../../board/view.js";
import { words as boardWords } from "../../board/words.js";
import { fromTheStart } from "../../element/view.js";
import { capabilitiesOf, strategyNames } from "../../engine/search.js";
import { SearchTrack } from "../../engine/track.js";
import { SearchEvents } from "../../search/events.js";
import { pictureOf } from "../../search/picture.js";
import { Playback } from "../../search/playback.js";
import { strategyText } from "../../search/strategies.js";
import { strategyPicker } from "../../search/strategy-picker.js";
import { Transport } from "../../search/transport.js";
import { words as searchWords } from "../../search/words.js";
import { ChartPanel } from "../../ui/chart/chart.js";
import { h } from "../../ui/h.js";
import { grouped } from "../../ui/numbers.js";
import { moved } from "../../ui/shapes.js";
import { addStyles } from "../../ui/styles.js";
import css from "./compare.css";
import { EffortMeter, LAST_N } from "./effort.js";
import { SearchPair } from "./search-pair.js";
import { words } from "./words.js";

/** @import { Mode, Slots } from "../../element/mode.js" */
/** @import { Host } from "./index.js" */

addStyles(css);

/** The attributes that name the left and the right search. */
const SIDES = /** @type {const} */ (["versus", "strategy"]);

/** Two strategies on one clock, and what each costs as N grows. @implements {Mode} */
export default class Compare {
  #host;
  #boards;
  #transport;
  #chart;
  #effort;
  /** @type {Playback<SearchPair>} */
  #playback;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#boards = SIDES.map(() => new BoardView(host));
    this.#transport = new Transport(host);
    this.#chart = new ChartPanel(host);
    this.#effort = new EffortMeter(host.view.seed, host.clock, host.redraw);
    const events = new SearchEvents(host);
    const open = (/** @type {string} */ strategy) => new SearchTrack({ ...host.view, strategy });
    this.#playback = new Playback(
      host,
      () => new SearchPair(open(host.view.versus), open(host.view.strategy)),
      (wasPlayed) => events.report(this.#playback.track, this.#playback.track.tracks[1], wasPlayed),
    );
    this.#playback.start();
  }

  /** @param {Set<string>} changed */
  update(changed) {
    this.#playback.update(changed, changed.has("versus"));
    if (changed.has("seed")) {
      this.#effort.dispose();
      this.#effort = new EffortMeter(this.#host.view.seed, this.#host.clock, this.#host.redraw);
    }
  }

  get progress() {
    return this.#playback.progress;
  }

  get player() {
    return this.#playback.player;
  }

  figures() {
    const { view, lang } = this.#host;
    return [{ scene: this.#scene, name: boardWords(lang).name(view.n), caption: this.#caption() }];
  }

  /** @type {import("../../ui/surface.js").Scene} */
  #scene = (width, ...rest) =>
    this.#boards.flatMap((board, i) => {
      const { view, lang } = this.#host;
      const { name } = strategyText(lang, view[SIDES[i]]);
      return moved(
        [
          ...board.scene(width / 2, ...rest),
          { text: name, x: width / 4 + 10, y: 30, size: 14, fill: "text" },
        ],
        (i * width) / 2,
        0,
      );
    });

  /** @returns {Slots} */
  render() {
    const { player, keys } = this.#playback;
    return {
      stage: SIDES.map((side, i) => this.#lane(side, i)),
      caption: this.#caption(),
      isPending: player.destination !== null,
      spoken: player.busy ? false : undefined,
      controls: this.#transport.render(player, false),
      side: this.#costs(),
      keys,
    };
  }

  /** @param {typeof SIDES[number]} side @param {number} i */
  #lane(side, i) {
    const host = this.#host;
    const { view, lang } = host;
    const { moment } = this.#playback.track.tracks[i];
    const picture = pictureOf(moment, { ...view, strategy: view[side], panels: [] }, lang);
    const label = side === "versus" ? words(lang).versus : searchWords(lang).strategy;
    return h(
      "div.lane",
      {},
      view.controls === "full"
        ? strategyPicker(lang, label, view[side], (name) =>
            host.set({ ...fromTheStart(), [side]: name }),
          )
        : h("p.title", {}, strategyText(lang, view[side]).name),
      h(
        "div.plot",
        {},
        this.#boards[i].canvas(picture, this.#playback.motionMillis, moment.attacks !== null),
        this.#boards[i].table(picture, this.#playback.player.busy),
      ),
      h("p.tally", {}, words(lang).tally(moment.tried, moment.solutions)),
    );
  }

  #caption() {
    return { label: words(this.#host.lang).phase, tone: "start", sentence: this.#sentence() };
  }

  #sentence() {
    const { view, lang } = this.#host;
    const lanes = this.#playback.track.tracks.map(({ moment }, i) => ({
      ...moment,
      name: strategyText(lang, view[SIDES[i]]).name,
      findsAll: capabilitiesOf(view[SIDES[i]]).findsAll,
    }));
    const ended = lanes.filter(({ done }) => done).sort((a, b) => a.tried - b.tried);
    if (ended.length === 0) return words(lang).level;
    const [first, second] = ended;
    return second
      ? words(lang).result(
          first.name,
          first.tried,
          second.name,
          second.tried,
          first.tried > 0 && first.tried < second.tried && first.findsAll === second.findsAll,
        )
      : words(lang).finishedFirst(first.name, first.index);
  }

  #costs() {
    const { view, lang } = this.#host;
    const say = words(lang);
    const series = strategyNames().map((strategy, style) => ({
      style,
      name: strategyText(lang, strategy).name,
      faint: SIDES.every((side) => view[side] !== strategy),
      points: this.#effort.results
        .filter((result) => result.strategy === strategy)
        .map(({ n, tried, byFormula }) => ({ n, value: tried, hollow: byFormula })),
    }));
    const spoken = series.map(({ name, points }) => {
      const figures = points.map(
        ({ n, value, hollow }) => `N=${n}: ${grouped(value)}${hollow ? ` (${say.byFormula})` : ""}`,
      );
      return h("li", {}, `${name}. ${figures.join("; ")}`);
    });
    return [
      this.#chart.render(say.chart, series, LAST_N, view.n),
      h(
        "p.note",
        {},
        strategyNames()
          .flatMap((name) => strategyText(lang, name).chartNote ?? [])
          .join(" "),
      ),
      h("ul.unseen", {}, spoken),
    ];
  }

  dispose() {
    for (const part of [this.#playback, this.#chart, this.#effort, ...this.#boards]) part.dispose();
  }
}
