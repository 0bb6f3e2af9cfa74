import * as wasm from "./modules/search.ts";
import type { State, Step } from "./types.ts";

export const DEFAULT_STRATEGY = "backtracking";

let known: Map<string, wasm.Capabilities> | undefined;

function strategies() {
  known ??= new Map(wasm.strategies().map(({ name, can }) => [name, can]));
  return known;
}

export const strategyNames = () => [...strategies().keys()];

/** What a strategy can do. */
export const capabilitiesOf = (strategy: string) => strategies().get(strategy) as wasm.Capabilities;

export { seekTarget, triedByFormula } from "./modules/search.ts";

/** A search that can be stepped, rewound and sent to any step. */
export class Search {
  #timeline;

  /**
   * Stands before the first step.
   * @param n from 0 to 32
   */
  constructor(n: number, options?: wasm.SearchOptions) {
    wasm.module.require();
    this.#timeline = new wasm.Timeline(n, options);
  }

  /**
   * Takes the next step.
   * @returns null at the end
   */
  step(): Step | null {
    return this.#timeline.step() ?? null;
  }

  /** Undoes the last step, if there is one. */
  back(): State {
    return this.seek(this.#timeline.index() - 1);
  }

  /** Goes to the moment after step `index`, stopping at the ends. */
  seek(index: number): State {
    this.#timeline.go(wasm.seekTarget(index), false, 0, Infinity);
    return this.state;
  }

  get state(): State {
    return this.#timeline.state();
  }
}
