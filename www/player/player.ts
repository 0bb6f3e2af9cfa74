import type { SearchTrack, Until } from "../engine/track.ts";
import { automaticSpeed, FASTEST_READABLE, holdMillis, holdsSolutions } from "./pace.ts";

export interface Clock {
  /** In milliseconds. */
  now: () => number;
  /**
   * Runs `work` once on the next frame, however often it is asked, and tells it how many
   * milliseconds it may take.
   */
  request: (work: (budget: number) => void) => void;
  cancel: (work: (budget: number) => void) => void;
}

/** What a player drives. */
export type Track = Pick<
  SearchTrack,
  "go" | "state" | "moment" | "summary" | "lookAhead" | "marks" | "close"
>;

/** How long a search is measured for its timeline, and for its first solution. */
const MEASURE_MILLIS = 400;
const FIRST_SOLUTION_MILLIS = 4000;
/** A longer gap between frames is a hidden tab or a stall, and is not made up for. */
const LONGEST_FRAME = 250;
export const FIRST_SLICE_MILLIS = 6;
const ANY_DEPTH = 64;

/** Playback of one search. All its work happens in one frame callback, so it runs only once. */
export class Player {
  readonly track;
  playing = false;
  /** Steps a second; null lets the search decide. */
  chosenSpeed: number | null = null;
  /** The steps to keep within and loop over. */
  range: [number, number] | null = null;
  /** The furthest that the reader has been since the last reset. */
  reached = { index: 0, solutions: 0 };
  /** Whether playback stopped because the search ended. */
  playedToEnd = false;

  #clock;
  #onChange;
  #seeking: { target: number; until: Until; settle: (index: number | null) => void } | null = null;
  #stepsDue = 0;
  #holdLeft = 0;
  #sinceHold = Infinity;
  #lastFrame = 0;
  /** Milliseconds spent looking ahead. A small search is measured before its first frame. */
  #lookedAhead = 1;

  /** @param onChange told whether the steps between were played */
  constructor(track: Track, clock: Clock, onChange: (wasPlayed: boolean) => void) {
    this.track = track;
    this.#clock = clock;
    this.#onChange = onChange;
    track.lookAhead(this.#lookedAhead);
    this.#wake();
  }

  get index() {
    return this.track.moment.index;
  }

  get speed() {
    return this.chosenSpeed ?? automaticSpeed(this.track.summary);
  }

  /** The step that a seek in progress is heading for: infinite for "the next solution". */
  get destination() {
    return this.#seeking?.target ?? null;
  }

  get busy() {
    return this.playing || this.#seeking !== null;
  }

  /** Whether each step stays long enough for its sentence to be read. */
  get isReadable() {
    return !this.playing || this.speed <= FASTEST_READABLE;
  }

  /** The first and last step of the timeline. */
  get span(): [number, number] {
    const { complete, steps } = this.track.summary;
    const [from, to] = this.range ?? [0, complete ? steps : this.reached.index];
    return complete ? [Math.min(from, steps), Math.min(to, steps)] : [from, to];
  }

  get atEnd() {
    return this.track.moment.done || this.index >= (this.range?.[1] ?? Infinity);
  }

  play() {
    if (this.playing) return;
    if (this.atEnd && !this.#seeking) this.reset();
    this.playing = true;
    this.playedToEnd = false;
    this.#stepsDue = this.isReadable ? 0 : 0.5;
    this.#lastFrame = this.#clock.now();
    this.#changed(false);
  }

  /** Stops playback, and any seek in progress. */
  pause() {
    this.playing = false;
    this.playedToEnd = false;
    this.#endSeek();
    this.#changed(false);
  }

  toggle() {
    if (this.busy) this.pause();
    else this.play();
  }

  step() {
    return this.stopAt(this.index + 1);
  }

  back() {
    return this.stopAt(this.index - 1);
  }

  reset() {
    this.reached = { index: 0, solutions: 0 };
    return this.stopAt(0);
  }

  nextSolution() {
    return this.stopAt(Infinity, { solution: true });
  }

  nextBacktrack() {
    return this.stopAt(Infinity, { floor: ANY_DEPTH });
  }

  /** Runs on until the newest queen is taken back. */
  skipBranch() {
    return this.stopAt(Infinity, { floor: this.track.moment.path.length });
  }

  /** Pauses, then seeks. */
  stopAt(target: number, until?: Until) {
    this.playing = false;
    this.playedToEnd = false;
    return this.seek(target, until);
  }

  /**
   * A near step is reached before this returns, a distant one in slices.
   * @returns the step it came to, or null if something else took over
   */
  seek(target: number, until: Until = {}): Promise<number | null> {
    this.#endSeek();
    this.#holdLeft = 0;
    const [from, to] = this.range ?? [0, Infinity];
    return new Promise((settle) => {
      this.#seeking = { target: Math.max(from, Math.min(target, to)), until, settle };
      this.#continueSeek(FIRST_SLICE_MILLIS);
    });
  }

  dispose() {
    this.#endSeek();
    this.playing = false;
    this.#clock.cancel(this.#frame);
    this.track.close();
  }

  #frame = (budget: number) => {
    const now = this.#clock.now();
    const elapsed = Math.min(now - this.#lastFrame, LONGEST_FRAME);
    this.#lastFrame = now;
    let left = budget;
    if (this.#wantsLookAhead()) {
      left /= 2;
      this.#lookedAhead += left;
      if (this.track.lookAhead(left).complete) this.#onChange(false);
    }
    if (this.#seeking) this.#continueSeek(left);
    else if (this.playing) this.#playFor(elapsed, left);
    else this.#wake();
  };

  #wantsLookAhead() {
    const { complete, firstSolution } = this.track.summary;
    const needsPace = this.playing && this.chosenSpeed === null && firstSolution === null;
    return !complete && this.#lookedAhead < (needsPace ? FIRST_SOLUTION_MILLIS : MEASURE_MILLIS);
  }

  #continueSeek(budget: number) {
    const seeking = this.#seeking;
    if (seeking && this.track.go(seeking.target, seeking.until, budget)) this.#endSeek(this.index);
    this.#changed(false);
  }

  #playFor(elapsed: number, budget: number) {
    const { speed, range } = this;
    this.#wake();
    if (this.#holdLeft > 0) {
      this.#holdLeft -= elapsed;
      return;
    }
    if (this.atEnd && range) {
      if (this.index > range[0]) this.seek(range[0]);
      else this.pause();
      return;
    }
    this.#sinceHold += elapsed;
    this.#stepsDue += speed === Infinity ? speed : (speed * elapsed) / 1000;
    const steps = Math.floor(this.#stepsDue);
    if (steps === 0) return;
    // Steps that the machine cannot keep up with are not carried over, and neither is the part of
    // a step that would cut a sentence short.
    this.#stepsDue = this.isReadable ? 0 : this.#stepsDue % 1 || 0;
    const solution = holdsSolutions(speed, this.#sinceHold);
    this.track.go(Math.min(this.index + steps, range?.[1] ?? Infinity), { solution }, budget);
    if (this.atEnd && !range) {
      this.playing = false;
      this.playedToEnd = true;
    } else if (this.atEnd || (solution && this.track.moment.step?.kind === "solution")) {
      this.#holdLeft = holdMillis(speed);
      this.#sinceHold = 0;
    }
    this.#changed(true);
  }

  #endSeek(landing: number | null = null) {
    this.#seeking?.settle(landing);
    this.#seeking = null;
  }

  #changed(wasPlayed: boolean) {
    const { index, solutions } = this.track.moment;
    if (index > this.reached.index) this.reached = { index, solutions };
    this.#wake();
    this.#onChange(wasPlayed);
  }

  #wake() {
    if (this.busy || this.#wantsLookAhead()) this.#clock.request(this.#frame);
  }
}
