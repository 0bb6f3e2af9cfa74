import { BoardView } from "../../board/view.js";
import { TABS } from "../../element/view.js";
import { Part } from "../../engine/parts.js";
import { SearchTrack } from "../../engine/track.js";
import { SearchEvents } from "../../player/events.js";
import { narrate } from "../../player/narrate.js";
import { keyOf, pictureOf } from "../../player/picture.js";
import { Playback } from "../../player/playback.js";
import { strategyText } from "../../player/strategies.js";
import { Transport } from "../../player/transport.js";
import { words as searchWords } from "../../player/words.js";
import { h } from "../../ui/h.js";
import { loadWithWords } from "../../ui/language.js";
import { Size } from "../../ui/size.js";
import { addStyles } from "../../ui/styles.js";
import { tabs } from "../../ui/widgets.js";
import { lookOf } from "./look.js";
import { options } from "./options.js";
import { OutputPanel } from "./output.js";
import { stats } from "./stats.js";
import { LATE_PANELS, openTab } from "./tabs.js";
import css from "./watch.css";
import { words } from "./words.js";

/** @import { Mode, Slots } from "../../element/mode.js" */
/** @import { Host } from "./index.js" */

addStyles(css);

/**
 * @typedef {object} Panel
 * @property {(track: SearchTrack, player: import("../../player/player.js").Player) => import("../../ui/h.js").Children} render
 * @property {(changed: Set<string>) => void} [update]
 * @property {(moment: import("../../engine/types.js").Moment) => import("../../ui/h.js").Child} [litLine]
 * @property {string[]} [problems] with the attributes that it reads
 * @property {() => void} [dispose]
 */

const stepFigures = new Part(() => import("./figure-steps.js"));

const ROOM_FOR_TWO = 600;
const MILLIS_BETWEEN_ANNOUNCEMENTS = 5000;

/** One search, step by step. @implements {Mode} */
export default class Watch {
  #host;
  #board;
  #transport;
  /** @type {Playback<SearchTrack>} */
  #playback;
  /** Each is made when its tab is first opened. @type {Map<string, Panel>} */
  #panels = new Map();
  #announced = -Infinity;
  /** Of the side panel. */
  #size;
  #loading = new AbortController();
  /** @type {Set<string>} */
  #requested = new Set();

  /** @param {Host} host */
  constructor(host) {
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

  /** @param {Set<string>} changed */
  update(changed) {
    this.#playback.update(changed);
    for (const panel of this.#panels.values()) panel.update?.(changed);
  }

  get progress() {
    return this.#playback.progress;
  }

  get player() {
    return this.#playback.player;
  }

  /** @param {import("../../element/mode.js").FigureRequest} request */
  async *figures(request) {
    const { view, lang } = this.#host;
    const playback = this.#playback;
    const { figuresOf } = await loadWithWords(stepFigures, lang);
    yield* figuresOf(view, playback, lang, request);
  }

  /** @returns {Slots} */
  render() {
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

  /** @returns {import("../../player/narrate.js").Narration} */
  #narration() {
    const { view, lang } = this.#host;
    const { player, track, seekingSentence } = this.#playback;
    if (seekingSentence) return { phase: "seeking", sentence: seekingSentence };
    if (player.isReadable) return narrate(track.moment, view, lang);
    const { name } = strategyText(lang, view.strategy);
    return { phase: "running", sentence: searchWords(lang).steps.running(name) };
  }

  /** While it plays, a screen reader hears only a solution now and then. @param {string} phase */
  #mayInterrupt(phase) {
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

  /** Undefined if its code has failed to load. @param {typeof TABS[number]} tab */
  #panel(tab) {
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
      (tab) => /** @type {const} */ ([tab, words(host.lang).tabs[tab]]),
    );
    const choose = (/** @type {typeof open} */ tab) =>
      host.set({ panels: [...new Set([tab, ...panels])] });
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

  /** Where there is room, the tree stands under the open panel, or the code under the tree. @param {typeof TABS[number]} open */
  #companion(open) {
    const { view, lang, load, redraw } = this.#host;
    const tab = open === "tree" ? "code" : "tree";
    if (!view.panels.includes(tab) || this.#size.height < ROOM_FOR_TWO) return null;
    if (!this.#requested.has(tab)) {
      this.#requested.add(tab);
      const part = /** @type {Part<unknown>} */ (LATE_PANELS[tab]);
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
