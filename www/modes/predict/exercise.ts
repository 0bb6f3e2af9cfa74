// A search that moves only when the reader names its next move, and the score of that.

import { type Move, type Objection, Prediction } from "../../engine/modules/solve.ts";
import { DEFAULT_STRATEGY } from "../../engine/search.ts";
import { SearchTrack } from "../../engine/track.ts";
import type { Square } from "../../engine/types.ts";
import { SearchEvents } from "../../player/events.ts";
import type { PlayerHost } from "../../player/host.ts";
import { Playback } from "../../player/playback.ts";

/** Whatever the attributes say, it is plain backtracking and begins at the start of its range. */
const FIXED = { strategy: DEFAULT_STRATEGY, at: null, autoplay: false };

export class Exercise {
  readonly playback: Playback<SearchTrack>;
  readonly score = { moves: 0, mistakes: 0, shown: 0 };
  /** The last wrong move, until the search goes on. */
  mistake: { square: Square; objection: Objection } | null = null;
  /** Whether the last move was made for the reader. */
  wasShown = false;
  #host;
  /** Finding a step moves the search there and back, which is too much for every frame. */
  #found = { from: -1, step: 0 };

  constructor(host: PlayerHost) {
    this.#host = host;
    const plain = new Proxy(host, {
      get: (_, name) => (name === "view" ? { ...host.view, ...FIXED } : Reflect.get(host, name)),
    });
    const events = new SearchEvents(host);
    this.playback = new Playback(
      plain,
      () => new SearchTrack(plain.view),
      (wasPlayed) => events.report(this.playback.track, this.playback.track, wasPlayed),
    );
    this.playback.start();
  }

  #ask<T>(question: (prediction: Prediction) => T) {
    const { path, step } = this.playback.track.moment;
    const tried: Square[] =
      step?.kind === "reject" || step?.kind === "remove" ? [[step.row, step.col]] : [];
    const prediction = new Prediction(this.#host.view, path, tried);
    const answer = question(prediction);
    prediction.free();
    return answer;
  }

  /** The row that is being filled, unless the board is full. */
  get row() {
    return this.#ask((prediction) => prediction.row());
  }

  /** Whether it has yet to come to the start of its range. */
  get isPending() {
    return this.playback.slots.isPending;
  }

  /** A move is at most a row's worth of steps away, so this is quick. */
  #stepOf({ kind, square }: Move) {
    const { track } = this.playback;
    const { index } = track.moment;
    if (this.#found.from !== index) {
      this.#found = { from: index, step: track.nextOn(kind, square, Infinity) as number };
      track.go(index, {}, Infinity);
    }
    return this.#found.step;
  }

  /** The step of the next move, or null if the exercise has none left. */
  get #next() {
    const { player, track } = this.playback;
    const move = this.#ask((prediction) => prediction.nextMove());
    if (!move || this.isPending || (!player.range && track.moment.solutions > 0)) return null;
    const step = this.#stepOf(move);
    return step <= (player.range?.[1] ?? Infinity) ? step : null;
  }

  get isOver() {
    return !this.isPending && this.#next === null;
  }

  #move(step: number, isShown: boolean) {
    const { player, track } = this.playback;
    this.mistake = null;
    this.wasShown = isShown;
    this.score.moves++;
    this.score.shown += Number(isShown);
    // The track goes first, since the player might take a frame to arrive on a slow machine.
    track.go(step, {}, Infinity);
    // The step after a board is filled is its solution.
    if (this.row === undefined && step !== player.range?.[1]) track.go(step + 1, {}, Infinity);
    player.stopAt(player.index);
    if (this.isOver) this.#host.emit("graded", { ...this.score });
  }

  press(square: Square) {
    const step = this.#next;
    if (step === null) return;
    const objection = this.#ask((prediction) => prediction.objectionTo(...square));
    if (!objection) return this.#move(step, false);
    this.mistake = { square, objection };
    this.score.mistakes++;
    this.#host.redraw();
  }

  show() {
    const step = this.#next;
    if (step !== null) this.#move(step, true);
  }
}
