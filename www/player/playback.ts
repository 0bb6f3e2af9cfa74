import { Part } from "../engine/parts.ts";
import { hasAny, namesIn, type PlayerHost, PUZZLE, type SearchView } from "./host.ts";
import { motionMillis } from "./pace.ts";
import { Player, type Track } from "./player.ts";
import { words } from "./words.ts";

const SEARCH = [...PUZZLE, "strategy", "seed"];

export const playerKeys = (player: Player) => ({
  " ": () => player.toggle(),
  ArrowLeft: () => player.back(),
  ArrowRight: () => player.step(),
  Home: () => player.reset(),
  End: () => player.stopAt(player.span[1]),
});

/** Keeps a player in line with the view. */
export class Playback<T extends Track = Track> {
  track;
  player;
  #host;
  #open;
  #onChange;
  /** The step that a warning on screen is about. */
  #warnedAt: number | null = null;
  /** What the view asks for, while its named moments are being found. */
  #waiting: { seeks: boolean; plays: boolean; from: number } | null = null;
  #named: import("./named-moments.ts").default | undefined;

  /** @param open makes the search that the view describes */
  constructor(host: PlayerHost, open: () => T, onChange: (wasPlayed: boolean) => void) {
    this.#host = host;
    this.#open = open;
    this.#onChange = onChange;
    this.track = open();
    this.player = this.#newPlayer();
  }

  #newPlayer() {
    return new Player(this.track, this.#host.clock, (wasPlayed) => {
      if (this.#waiting?.seeks && (this.player.busy || this.player.index !== this.#waiting.from)) {
        this.#waiting = null;
        this.#named?.stop();
      }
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

  /** @param restarts whether the view describes another search */
  update(changed: Set<string>, restarts = false) {
    const { view, reducesMotion } = this.#host;
    restarts ||= hasAny(changed, SEARCH);
    const waiting = this.#waiting;
    this.#waiting = null;
    const wasWatching =
      !!waiting?.plays ||
      this.player.playing ||
      (this.player.playedToEnd && restarts && !reducesMotion);
    if (restarts) {
      this.dispose();
      this.track = this.#open();
      this.player = this.#newPlayer();
      this.#named = undefined;
    }
    const { player } = this;
    player.chosenSpeed = view.speed;
    const plays = changed.has("autoplay") ? view.autoplay && !reducesMotion : wasWatching;
    const NamedMoments = namedMoments.value?.default;
    const seeks =
      restarts ||
      // The code for the names has come late, after a failure.
      (!!NamedMoments && !this.#named && namesIn({ ...view, captions: [] }).length > 0) ||
      !!waiting?.seeks ||
      changed.has("range") ||
      (changed.has("at") && view.at !== null);
    this.#named ??=
      NamedMoments && new NamedMoments(this.#host, this.#open, () => this.#takeUpView());
    // First, since pausing would also stop the seek.
    const waits = seeks && !!this.#named?.hasUnknown;
    if ((waits && player.busy) || (!plays && player.playing)) player.pause();
    this.#waiting = { seeks, plays, from: player.index };
    if (this.#named) this.#named.find();
    else this.#takeUpView();
  }

  #takeUpView() {
    const { seeks, plays } = this.#waiting ?? {};
    this.#waiting = null;
    const { range } = this.#host.view;
    this.player.range = this.#named
      ? this.#named.range
      : range?.every(Number.isFinite)
        ? (range as [number, number])
        : null;
    if (seeks) this.#goToOpening();
    if (plays) this.player.play();
    this.#host.redraw();
  }

  async #goToOpening() {
    const { player } = this;
    const { at } = this.#host.view;
    const wanted =
      (typeof at === "string" ? this.#named?.stepOf(at) : at) ?? player.range?.[0] ?? 0;
    const landing = await player.seek(wanted);
    if (landing !== null && landing !== wanted) {
      this.#warnedAt = landing;
      this.#host.warn((lang) => words(lang).outOfReach(wanted, landing));
    }
  }

  /** What the caption says until the step that was asked for is reached. */
  get seekingSentence() {
    if (this.#waiting?.seeks) return this.#named?.looking;
    return this.player.destination === null ? null : words(this.#host.lang).steps.seeking;
  }

  /** The author's caption for a step. */
  captionAt(index: number) {
    return this.#named?.captionAt(index);
  }

  /** What every mode with a search passes on to the frame. */
  get slots() {
    const { looking, problems = [] } = this.#named ?? {};
    const keys = this.#host.view.controls === "none" ? undefined : playerKeys(this.player);
    return { isPending: !!looking || this.player.destination !== null, problems, keys };
  }

  /** How long a queen may take to move now. */
  get motionMillis() {
    const { playing, speed, destination } = this.player;
    return destination === null ? motionMillis(playing ? speed : 1) : 0;
  }

  /** Where playback stands, or the step that it is heading for. */
  get progress() {
    if (this.#waiting?.seeks) return {};
    const { destination, index, playing } = this.player;
    return { at: Number.isFinite(destination) ? destination : index, autoplay: playing };
  }

  dispose() {
    this.#named?.stop();
    this.player.dispose();
  }
}

// A view whose moments are all step numbers, and which has no captions, needs no code for them.

export const namedMoments = new Part(() => import("./named-moments.ts"));

export const partsForMoments = (view: SearchView) =>
  namesIn(view).length + view.captions.length > 0 ? [namedMoments] : [];
