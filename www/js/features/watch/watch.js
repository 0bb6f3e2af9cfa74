import { BoardView } from "../../board/view.js";
import { TABS } from "../../element/view.js";
import { Part } from "../../engine/parts.js";
import { SearchTrack } from "../../engine/track.js";
import { SearchEvents } from "../../search/events.js";
import { narrate } from "../../search/narrate.js";
import { pictureOf } from "../../search/picture.js";
import { Playback } from "../../search/playback.js";
import { Transport } from "../../search/transport.js";
import { words as searchWords } from "../../search/words.js";
import { h } from "../../ui/h.js";
import { loadWithWords } from "../../ui/language.js";
import { addStyles } from "../../ui/styles.js";
import { tabs } from "../../ui/widgets.js";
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
 * @property {() => void} [dispose]
 */

const stepFigures = new Part(() => import("./figure-steps.js"));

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

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#board = new BoardView(host);
    this.#transport = new Transport(host);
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
  }

  get progress() {
    return this.#playback.progress;
  }

  get player() {
    return this.#playback.player;
  }

  /** @param {import("../../element/mode.js").FigureRequest} request */
  async *figures(request) {
    const view = { ...this.#host.view, ...this.progress };
    const { lang } = this.#host;
    const { figuresOf } = await loadWithWords(stepFigures, lang);
    yield* figuresOf(view, lang, request);
  }

  /** @returns {Slots} */
  render() {
    const { view, lang } = this.#host;
    const { player, track, motionMillis, keys } = this.#playback;
    const { moment } = track;
    const picture = pictureOf(moment, view, lang);
    /** @type {import("../../search/narrate.js").Narration} */
    const { phase, sentence } =
      player.destination === null
        ? narrate(moment, view, lang)
        : { phase: "seeking", sentence: searchWords(lang).steps.seeking(moment.index) };
    return {
      stage: [
        this.#board.canvas(picture, motionMillis, moment.attacks !== null),
        this.#board.table(picture, player.busy),
      ],
      caption: { label: searchWords(lang).phases[phase], tone: phase, sentence },
      isPending: player.destination !== null,
      spoken: !player.busy || this.#mayInterrupt(phase) ? undefined : false,
      controls: this.#transport.render(player, true),
      stats: stats(moment, lang),
      side: this.#side(),
      keys,
    };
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
      ...(labelled.length > 1
        ? tabs(labelled, open, choose, content)
        : [h("div.panel", { key: open }, content)]),
      controls === "full" && options(host),
    ];
  }

  dispose() {
    for (const part of [this.#playback, this.#board, ...this.#panels.values()]) part.dispose?.();
  }
}
