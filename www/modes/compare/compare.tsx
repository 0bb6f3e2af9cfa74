import { describePosition } from "../../board/figure.ts";
import { boardScene } from "../../board/scene.ts";
import { Board } from "../../board/view.tsx";
import { words as boardWords } from "../../board/words.ts";
import type { Mode, Slots } from "../../element/mode.ts";
import { fromTheStart } from "../../element/view.ts";
import { capabilitiesOf, strategyNames } from "../../engine/search.ts";
import { SearchTrack } from "../../engine/track.ts";
import { SearchEvents } from "../../player/events.ts";
import { keyOf, pictureOf } from "../../player/picture.ts";
import { Playback } from "../../player/playback.ts";
import { PlayerSettings } from "../../player/settings.tsx";
import { strategyName } from "../../player/strategy-names.ts";
import { StrategyPicker } from "../../player/strategy-picker.tsx";
import { Transport } from "../../player/transport.tsx";
import { words as searchWords } from "../../player/words.ts";
import { Chart } from "../../ui/chart/chart.tsx";
import { moved } from "../../ui/more-shapes.ts";
import { grouped } from "../../ui/numbers.ts";
import type { Scene } from "../../ui/shapes.ts";
import { addStyles } from "../../ui/styles.ts";
import css from "./compare.css";
import { EffortMeter, LAST_N } from "./effort.ts";
import type { Host } from "./index.ts";
import { SearchPair } from "./search-pair.ts";
import { words } from "./words.ts";

addStyles(css);

/** The left and the right strategy. Where `versus` is the same as `strategy`, another stands in. */
const strategiesOf = ({ versus, strategy }: Host["view"]) => [
  [versus, ...strategyNames()].filter((name) => name !== strategy)[0],
  strategy,
];

/** Two strategies on one clock, and what each costs as N grows. */
export default class Compare implements Mode {
  #host;

  #effort;
  #playback: Playback<SearchPair>;

  constructor(host: Host) {
    this.#host = host;

    this.#effort = new EffortMeter(host.view.seed, host.clock, host.redraw);
    const events = new SearchEvents(host);
    const open = (strategy: string) => new SearchTrack({ ...host.view, strategy });
    this.#playback = new Playback(
      host,
      () => new SearchPair(strategiesOf(host.view).map(open)),
      (wasPlayed) => events.report(this.#playback.track, this.#playback.track.tracks[1], wasPlayed),
    );
    this.#playback.start();
  }

  update(changed: Set<string>) {
    this.#playback.update(changed, changed.has("versus"));
    if (changed.has("seed")) {
      this.#effort.dispose();
      this.#effort = new EffortMeter(this.#host.view.seed, this.#host.clock, this.#host.redraw);
    }
  }

  get progress() {
    return { ...this.#playback.progress, versus: strategiesOf(this.#host.view)[0] };
  }

  get player() {
    return this.#playback.player;
  }

  figures() {
    const { view, lang } = this.#host;
    const lanes = this.#lanes();
    const caption = this.#shownCaption();
    const told = lanes.map(
      ({ name, picture, tally }) => `${name}: ${tally}. ${describePosition(picture, lang)}`,
    );
    const scene: Scene = (width, height, pixelRatio) =>
      lanes.flatMap(({ name, picture, tally }, i) => {
        const label = { x: width / 4 + 10, size: 13, fill: "text" as const };
        const shapes = [
          ...boardScene(picture, width / 2, height, pixelRatio),
          { ...label, text: name, y: 40, bold: true },
          { ...label, text: tally, y: height - 40, size: 12 },
        ];
        return moved(shapes, (i * width) / 2, 0);
      });
    const description = `${told.join(" ")} ${caption.label}: ${caption.sentence}`;
    return [{ scene, name: boardWords(lang).name(view.n), caption, description }];
  }

  /** The left and the right search. */
  #lanes() {
    const { view, lang } = this.#host;
    return strategiesOf(view).map((strategy, i) => {
      const { moment } = this.#playback.track.tracks[i];
      return {
        strategy,
        moment,
        name: strategyName(lang, strategy),
        picture: pictureOf(moment, { ...view, strategy, panels: [] }, lang),
        tally: words(lang).tally(moment.tried, moment.solutions),
      };
    });
  }

  /** Picking the other side's strategy swaps the two. */
  #pick(side: number, picked: string) {
    const both = strategiesOf(this.#host.view);
    const [versus, strategy] = both.includes(picked)
      ? both.reverse()
      : both.map((old, i) => (i === side ? picked : old));
    this.#host.set({ ...fromTheStart(), versus, strategy });
  }

  render(): Slots {
    const { view, lang } = this.#host;
    const { player, slots } = this.#playback;
    return {
      ...slots,
      heading: words(lang).heading,
      stage: (
        <>
          <div class="lanes">{this.#stage()}</div>
          {keyOf(strategiesOf(view), view, lang)}
        </>
      ),
      caption: this.#shownCaption(),
      spoken: player.busy ? false : undefined,
      controls: [
        <Transport host={this.#host} player={player}>
          <PlayerSettings host={this.#host} player={player} hasJumps={false} />
        </Transport>,
      ],
      side: this.#costs(),
    };
  }

  #shownCaption() {
    const { seekingSentence, player } = this.#playback;
    const ours = this.#caption();
    return { ...ours, authored: seekingSentence ?? this.#playback.captionAt(player.index) };
  }

  #stage() {
    const { view, lang } = this.#host;
    const labels = [words(lang).versus, searchWords(lang).strategy];
    return this.#lanes().map(({ strategy, moment, name, picture, tally }, i) => (
      <div class="lane">
        {view.controls === "full" ? (
          <StrategyPicker
            label={labels[i]}
            value={strategy}
            onChoose={(picked) => this.#pick(i, picked)}
          />
        ) : (
          <p class="title">{name}</p>
        )}
        <div class="plot">
          <Board
            picture={picture}
            millis={this.#playback.motionMillis}
            slides={moment.attacks !== null}
            isChanging={this.player.busy}
          />
        </div>
        <p class="tally">{tally}</p>
      </div>
    ));
  }

  #caption() {
    return { label: words(this.#host.lang).phase, tone: "start", sentence: this.#sentence() };
  }

  #sentence() {
    const { view, lang } = this.#host;
    const say = words(lang);
    const lanes = strategiesOf(view).map((strategy, i) => ({
      ...this.#playback.track.tracks[i].moment,
      name: strategyName(lang, strategy),
      findsAll: capabilitiesOf(strategy).findsAll,
    }));
    const [first, second] = lanes.filter(({ done }) => done).sort((a, b) => a.tried - b.tried);
    if (!first) return say.level;
    if (!second) return say.finishedFirst(first.name, first.index);
    // A ratio means something if both did the same job, and it does not round to 1.
    const hasRatio =
      first.findsAll === second.findsAll && first.tried > 0 && second.tried >= 1.05 * first.tried;
    return say.result(first.name, first.tried, second.name, second.tried, hasRatio);
  }

  #costs() {
    const { view, lang } = this.#host;
    const say = words(lang);
    const series = strategyNames().map((strategy, style) => ({
      style,
      name: strategyName(lang, strategy),
      faint: !strategiesOf(view).includes(strategy),
      points: this.#effort.results
        .filter((result) => result.strategy === strategy)
        .map(({ n, tried, byFormula }) => ({ n, value: tried, hollow: byFormula })),
    }));
    const spoken = series.map(({ name, points }) => {
      const figures = points.map(
        ({ n, value, hollow }) => `N=${n}: ${grouped(value)}${hollow ? ` (${say.byFormula})` : ""}`,
      );
      return <li>{`${name}. ${figures.join("; ")}`}</li>;
    });
    return (
      <>
        <Chart title={say.chart} series={series} lastN={LAST_N} highlighted={view.n} />
        <p class="note">{say.chartNote}</p>
        <ul class="unseen">{spoken}</ul>
      </>
    );
  }

  dispose() {
    this.#playback.dispose();
    this.#effort.dispose();
  }
}
