import { strategyNames, triedByFormula } from "../../engine/search.ts";
import { upTo } from "../../engine/squares.ts";
import { SearchTrack } from "../../engine/track.ts";
import type { Clock } from "../../player/player.ts";

export const LAST_N = 12;
/** A search that is known to try more squares than this is not run; its formula gives the figure. */
const MOST_TRIED = 20_000_000;

export type Effort = { strategy: string; n: number; tried: number; byFormula: boolean };

/** Measures the squares that each strategy tries at each N, a slice a frame. */
export class EffortMeter {
  results: Effort[] = [];
  #pending = upTo(LAST_N).flatMap((i) =>
    strategyNames().map((strategy) => ({ strategy, n: i + 1 })),
  );
  #track: SearchTrack | null = null;
  #seed;
  #clock;
  #onChange;

  constructor(seed: number, clock: Clock, onChange: () => void) {
    this.#seed = seed;
    this.#clock = clock;
    this.#onChange = onChange;
    clock.request(this.#frame);
  }

  #frame = (budget: number) => {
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

  #measure(job: { strategy: string; n: number }, budget: number) {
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
