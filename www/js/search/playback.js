import { hasAny, PUZZLE } from "../element/mode.js";
import { motionMillis } from "../player/pace.js";
import { Player } from "../player/player.js";
import { words } from "./words.js";

/** @import { Host } from "../element/mode.js" */
/** @import { Track } from "../player/player.js" */

const SEARCH = [...PUZZLE, "strategy", "seed"];

/** Keeps a player in line with the view. @template {Track} [T=Track] */
export class Playback {
  #host;
  #open;
  #onChange;
  /** The step that a warning on screen is about. @type {number | null} */
  #warnedAt = null;

  /**
   * @param {Host} host
   * @param {() => T} open makes the search that the view describes
   * @param {(wasPlayed: boolean) => void} onChange
   */
  constructor(host, open, onChange) {
    this.#host = host;
    this.#open = open;
    this.#onChange = onChange;
    this.track = open();
    this.player = this.#newPlayer();
  }

  #newPlayer() {
    return new Player(this.track, this.#host.clock, (wasPlayed) => {
      if (this.#warnedAt !== null && this.#warnedAt !== this.player.index) {
        this.#warnedAt = null;
        this.#host.warn(null);
      }
      this.#host.redraw();
      this.#onChange(wasPlayed);
    });
  }

  /** Applies the view for the first time. */
  start() {
    this.update(new Set(["at", "range", "autoplay"]));
  }

  /** @param {Set<string>} changed @param {boolean} [restarts] whether the view describes another search */
  update(changed, restarts = false) {
    const { view, reducesMotion } = this.#host;
    restarts ||= hasAny(changed, SEARCH);
    const wasWatching =
      this.player.playing || (this.player.playedToEnd && restarts && !reducesMotion);
    if (restarts) {
      this.player.dispose();
      this.track = this.#open();
      this.player = this.#newPlayer();
    }
    const { player } = this;
    player.chosenSpeed = view.speed;
    player.range = view.range;
    const plays = changed.has("autoplay") ? view.autoplay && !reducesMotion : wasWatching;
    // First, since pausing would also stop the seek.
    if (!plays && player.playing) player.pause();
    if (restarts || changed.has("range") || (changed.has("at") && view.at !== null))
      this.#goToOpening();
    if (plays) player.play();
  }

  async #goToOpening() {
    const { player } = this;
    const { at, range } = this.#host.view;
    const wanted = at ?? range?.[0] ?? 0;
    const landing = await player.seek(wanted);
    if (landing !== null && landing !== wanted) {
      this.#warnedAt = landing;
      this.#host.warn((lang) => words(lang).outOfReach(wanted, landing));
    }
  }

  /** How long a queen may take to move now. */
  get motionMillis() {
    const { playing, speed, destination } = this.player;
    return destination === null ? motionMillis(playing ? speed : 1) : 0;
  }

  get keys() {
    const { player } = this;
    if (this.#host.view.controls === "none") return undefined;
    return {
      " ": () => player.toggle(),
      ArrowLeft: () => player.back(),
      ArrowRight: () => player.step(),
      Home: () => player.reset(),
      End: () => player.stopAt(player.span[1]),
    };
  }

  /** Where playback stands, or the step that it is heading for. */
  get progress() {
    const { destination, index, playing } = this.player;
    return { at: Number.isFinite(destination) ? destination : index, autoplay: playing };
  }

  dispose() {
    this.player.dispose();
  }
}
