import { BoardView } from "../../board/view.tsx";
import type { FigureRequest, Mode, Slots } from "../../element/mode.ts";
import { TABS } from "../../element/view.ts";
import { Part } from "../../engine/parts.ts";
import { SearchTrack } from "../../engine/track.ts";
import type { Moment } from "../../engine/types.ts";
import { SearchEvents } from "../../player/events.ts";
import { type Narration, narrate } from "../../player/narrate.ts";
import { keyOf, pictureOf } from "../../player/picture.ts";
import { Playback } from "../../player/playback.ts";
import type { Player } from "../../player/player.ts";
import { strategyText } from "../../player/strategies.ts";
import { Transport } from "../../player/transport.tsx";
import { words as searchWords } from "../../player/words.ts";
import { type Child, type Children, h } from "../../ui/h.ts";
import { loadWithWords } from "../../ui/language.ts";
import { Size } from "../../ui/size.ts";
import { addStyles } from "../../ui/styles.ts";
import { tabs } from "../../ui/widgets.ts";
import { options, stats } from "./controls.tsx";
import type { Host } from "./index.ts";
import { OutputPanel } from "./output.tsx";
import { LATE_PANELS, lookOf, openTab } from "./view.ts";
import css from "./watch.css";
import { words } from "./words.ts";

addStyles(css);

export interface Panel {
  render: (track: SearchTrack, player: Player) => Children;
  update?: (changed: Set<string>) => void;
  litLine?: (moment: Moment) => Child;
  /** With the attributes that it reads. */
  problems?: string[];
  dispose?: () => void;
}

const stepFigures = new Part(() => import("./figure-steps.ts"));

const ROOM_FOR_TWO = 600;
const MILLIS_BETWEEN_ANNOUNCEMENTS = 5000;

/** One search, step by step. */
export default class Watch implements Mode {
  #host;
  #board;
  #transport;
  #playback: Playback<SearchTrack>;
  /** Each is made when its tab is first opened. */
  #panels = new Map<string, Panel>();
  #announced = -Infinity;
  /** Of the side panel. */
  #size;
  #loading = new AbortController();
  #requested = new Set<string>();

  constructor(host: Host) {
    this.#host = host;
    this.#board = new BoardView(host);
    this.#transport = new Transport(host);
    this.#size = new Size(host.redraw);
    const events = new SearchEvents(host);
    this.#playback = new Playback(
      host,
      () => new SearchTrack(host.view),
      (wasPlayed) => events.report(this.#playback.track, this.#playback.track, wasPlayed),
    );
    this.#playback.start();
  }

  update(changed: Set<string>) {
    this.#playback.update(changed);
    for (const panel of this.#panels.values()) panel.update?.(changed);
  }

  get progress() {
    return this.#playback.progress;
  }

  get player() {
    return this.#playback.player;
  }

  async *figures(request: FigureRequest) {
    const { view, lang } = this.#host;
    const playback = this.#playback;
    const { figuresOf } = await loadWithWords(stepFigures, lang);
    yield* figuresOf(view, playback, lang, request);
  }

  render(): Slots {
    const { view, lang } = this.#host;
    const { player, track, motionMillis, seekingSentence, slots } = this.#playback;
    const { moment } = track;
    const picture = pictureOf(moment, lookOf(view), lang);
    const { phase, sentence } = this.#narration();
    const authored = seekingSentence ?? this.#playback.captionAt(moment.index);
    return {
      ...slots,
      stage: [
        h("div.plot", {}, this.#board.canvas(picture, motionMillis, moment.attacks !== null)),
        keyOf([view.strategy], view, lang),
        openTab(view) === "code" && this.#panel("code")?.litLine?.(moment),
        this.#board.table(picture, player.busy),
      ],
      caption: { label: searchWords(lang).phases[phase], tone: phase, sentence, authored },
      problems: [...slots.problems, ...this.#ownCodeProblems()],
      spoken: !player.busy || this.#mayInterrupt(phase) ? undefined : false,
      controls: this.#transport.render(player, true),
      stats: stats(moment, lang),
      side: this.#side(),
    };
  }

  #narration(): Narration {
    const { view, lang } = this.#host;
    const { player, track, seekingSentence } = this.#playback;
    if (seekingSentence) return { phase: "seeking", sentence: seekingSentence };
    if (player.isReadable) return narrate(track.moment, view, lang);
    const { name } = strategyText(lang, view.strategy);
    return { phase: "running", sentence: searchWords(lang).steps.running(name) };
  }

  /** While it plays, a screen reader hears only a solution now and then. */
  #mayInterrupt(phase: string) {
    const now = this.#host.clock.now();
    if (
      phase !== "solution" ||
      this.#host.view.range ||
      now - this.#announced < MILLIS_BETWEEN_ANNOUNCEMENTS
    )
      return false;
    this.#announced = now;
    return true;
  }

  #ownCodeProblems() {
    const { lines, names } = this.#host.view;
    return (lines ?? names) === null ? [] : (this.#panel("code")?.problems ?? []);
  }

  /** Undefined if its code has failed to load. */
  #panel(tab: (typeof TABS)[number]) {
    const Wanted = tab === "output" ? OutputPanel : LATE_PANELS[tab].value?.default;
    if (Wanted && !this.#panels.has(tab)) this.#panels.set(tab, new Wanted(this.#host));
    return this.#panels.get(tab);
  }

  #side() {
    const host = this.#host;
    const { panels, controls } = host.view;
    const open = openTab(host.view);
    if (!open) return null;
    const content = this.#panel(open)?.render(this.#playback.track, this.player);
    const labelled = TABS.filter((tab) => panels.includes(tab)).map(
      (tab) => [tab, words(host.lang).tabs[tab]] as const,
    );
    const choose = (tab: typeof open) => host.set({ panels: [...new Set([tab, ...panels])] });
    return [
      h(
        "div.panels",
        { ref: this.#size.watch },
        labelled.length > 1
          ? tabs(labelled, open, choose, content)
          : h("div.panel", { key: open }, content),
        this.#companion(open),
      ),
      controls === "full" && options(host),
    ];
  }

  /** Where there is room, the tree stands under the open panel, or the code under the tree. */
  #companion(open: (typeof TABS)[number]) {
    const { view, lang, load, redraw } = this.#host;
    const tab = open === "tree" ? "code" : "tree";
    if (!view.panels.includes(tab) || this.#size.height < ROOM_FOR_TWO) return null;
    if (!this.#requested.has(tab)) {
      this.#requested.add(tab);
      const part = LATE_PANELS[tab] as Part<unknown>;
      load(part, this.#loading.signal).then(redraw, () => {});
    }
    const content = this.#panel(tab)?.render(this.#playback.track, this.player);
    return h(
      `div.panel.companion.${tab}`,
      { key: tab },
      h("p.note", {}, words(lang).tabs[tab]),
      content,
    );
  }

  dispose() {
    this.#loading.abort();
    for (const part of [this.#size, this.#playback, this.#board, ...this.#panels.values()])
      part.dispose?.();
  }
}
