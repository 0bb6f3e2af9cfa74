import { BoardView } from "../../board/view.js";
import { TABS } from "../../element/view.js";
import { SearchTrack } from "../../engine/track.js";
import { SearchEvents } from "../../search/events.js";
import { narrate } from "../../search/narrate.js";
import { options } from "../../search/options.js";
import { pictureOf } from "../../search/picture.js";
import { Playback } from "../../search/playback.js";
import { Transport } from "../../search/transport.js";
import { words as searchWords } from "../../search/words.js";
import { h } from "../../ui/h.js";
import { addStyles } from "../../ui/styles.js";
import { tabs } from "../../ui/widgets.js";
import { CodePanel } from "./code/panel.js";
import { OutputPanel } from "./output.js";
import { stats } from "./stats.js";
import { TreePanel } from "./tree/panel.js";
import css from "./watch.css";
import { words } from "./words.js";

/** @import { Host, Mode, Slots } from "../../element/mode.js" */

addStyles(css);

const MILLIS_BETWEEN_ANNOUNCEMENTS = 5000;

/** One search, step by step. @implements {Mode} */
export class Watch {
  #host;
  #board;
  #transport;
  #panels;
  #announced = -Infinity;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#board = new BoardView(host);
    this.#transport = new Transport(host);
    this.#panels = {
      output: new OutputPanel(host),
      code: new CodePanel(host),
      tree: new TreePanel(host),
    };
    const events = new SearchEvents(host);
    /** @type {Playback<SearchTrack>} */
    this.playback = new Playback(
      host,
      () => new SearchTrack(host.view),
      (wasPlayed) => events.report(this.playback.track, this.playback.track, wasPlayed),
    );
    this.playback.start();
  }

  /** @param {Set<string>} changed */
  update(changed) {
    this.playback.update(changed);
  }

  address() {
    return this.playback.address();
  }

  /** @returns {Slots} */
  render() {
    const { view, lang } = this.#host;
    const { player, track, motionMillis, keys } = this.playback;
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

  #side() {
    const host = this.#host;
    const { panels, controls } = host.view;
    const shown = TABS.filter((name) => panels.includes(name));
    const open = panels.flatMap((panel) => shown.filter((name) => name === panel))[0];
    if (!open) return null;
    const content = this.#panels[open].render(this.playback.track, this.playback.player);
    const labelled = shown.map(
      (name) => /** @type {const} */ ([name, words(host.lang).tabs[name]]),
    );
    // The open tab is the first in `panels`, so that a link restores it.
    const choose = (/** @type {string} */ tab) =>
      host.set({ panels: [...new Set([tab, ...panels])].join(" ") });
    return [
      ...(shown.length > 1
        ? tabs(labelled, open, choose, content)
        : [h("div.panel", { key: open }, content)]),
      (controls === "full" || host.hasPlayed) && options(host),
    ];
  }

  dispose() {
    for (const part of [this.playback, this.#board, this.#panels.output, this.#panels.tree])
      part.dispose();
  }
}
