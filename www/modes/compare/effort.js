import { strategyNames, triedByFormula } from "../../engine/search.js";
import { upTo } from "../../engine/squares.js";
import { SearchTrack } from "../../engine/track.js";

export const LAST_N = 12;
/** A search that is known to try more squares than this is not run; its formula gives the figure. */
const MOST_TRIED = 20_000_000;

/** @typedef {{ strategy: string, n: number, tried: number, byFormula: boolean }} Effort */

/** Measures the squares that each strategy tries at each N, a slice a frame. */
export class EffortMeter {
  /** @type {Effort[]} */
  results = [];
  #pending = upTo(LAST_N).flatMap((i) =>
    strategyNames().map((strategy) => ({ strategy, n: i + 1 })),
  );
  /** @type {SearchTrack | null} */
  #track = null;
  #seed;
  #clock;
  #onChange;

  /** @param {number} seed @param {import("../../player/player.js").Clock} clock @param {() => void} onChange */
  constructor(seed, clock, onChange) {
    this.#seed = seed;
    this.#clock = clock;
    this.#onChange = onChange;
    clock.request(this.#frame);
  }

  #frame = (/** @type {number} */ budget) => {
    const job = this.#pending[0];
    const { n, strategy } = job;
    const predicted = triedByFormula(strategy, n) ?? 0;
    const byFormula = predicted > MOST_TRIED;
    const tried = byFormula ? predicted : this.#measure(job, budget);
    if (tried !== null) {
      this.results.push({ strategy, n, tried, byFormula });
      this.#pending.shift();
      this.#onChange();
    }
    if (this.#pending.length > 0) this.#clock.request(this.#frame);
  };

  /** @param {{ strategy: string, n: number }} job @param {number} budget */
  #measure(job, budget) {
    this.#track ??= new SearchTrack({ ...job, seed: this.#seed });
    const { complete, tried } = this.#track.lookAhead(budget);
    if (!complete) return null;
    this.#track.close();
    this.#track = null;
    return tried;
  }

  dispose() {
    this.#clock.cancel(this.#frame);
    this.#track?.close();
  }
}
