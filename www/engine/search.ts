import { oneOf, optionsOf, puzzleOf, seedOf, show } from "./arguments.ts";
import * as wasm from "./modules/search.ts";
import type { Constraints, State, Step } from "./types.ts";

export type SearchOptions = Constraints & { strategy?: string; seed?: number };

export const DEFAULT_STRATEGY = "backtracking";

let known: Map<string, wasm.Capabilities> | undefined;

function strategies() {
  known ??= new Map(wasm.strategies().map(({ name, can }) => [name, can]));
  return known;
}

export const strategyNames = () => [...strategies().keys()];

/** What a strategy can do. */
export const capabilitiesOf = (strategy: string) => strategies().get(strategy) as wasm.Capabilities;

export { triedByFormula } from "./modules/search.ts";

export function openTimeline(n: number, options?: SearchOptions, unique = false) {
  wasm.module.require();
  const { strategy = DEFAULT_STRATEGY, seed, ...constraints } = optionsOf(options);
  const puzzle = puzzleOf(n, constraints);
  return new wasm.Timeline(
    ...puzzle,
    oneOf("strategy", strategy, strategyNames()),
    seedOf(seed),
    unique,
  );
}

/** A place to seek to: any whole number or infinity, since seeking stops at the ends. */
export function seekTarget(index: unknown) {
  if (typeof index === "number" && Math.floor(index) === index) return Math.max(index, 0);
  const Kind = typeof index === "number" ? RangeError : TypeError;
  throw new Kind(`index must be a whole number or Infinity, not ${show(index)}`);
}

/** A search that can be stepped, rewound and sent to any step. */
export class Search {
  #timeline;

  /**
   * Stands before the first step.
   * @param n from 0 to 32
   */
  constructor(n: number, options?: SearchOptions) {
    this.#timeline = openTimeline(n, options);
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
    this.#timeline.go(seekTarget(index), false, 0, Infinity);
    return this.state;
  }

  get state(): State {
    return this.#timeline.state();
  }
}
