import { oneOf, optionsOf, puzzleOf, seedOf, show } from "./arguments.js";
import * as wasm from "./modules/search.js";

/** @import { Constraints, State, Step } from "./types.js" */
/** @typedef {Constraints & { strategy?: string, seed?: number }} SearchOptions */

export const DEFAULT_STRATEGY = "backtracking";

/** @type {Map<string, wasm.Capabilities> | undefined} */
let known;

function strategies() {
  known ??= new Map(wasm.strategies().map(({ name, can }) => [name, can]));
  return known;
}

export const strategyNames = () => [...strategies().keys()];

/** What a strategy can do. @param {string} strategy */
export const capabilitiesOf = (strategy) =>
  /** @type {wasm.Capabilities} */ (strategies().get(strategy));

export { triedByFormula } from "./modules/search.js";

/** @param {number} n @param {SearchOptions} [options] @param {boolean} [unique] */
export function openTimeline(n, options, unique = false) {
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

/** A place to seek to: any whole number or infinity, since seeking stops at the ends. @param {unknown} index */
export function seekTarget(index) {
  if (typeof index === "number" && Math.floor(index) === index) return Math.max(index, 0);
  const Kind = typeof index === "number" ? RangeError : TypeError;
  throw new Kind(`index must be a whole number or Infinity, not ${show(index)}`);
}

/** A search that can be stepped, rewound and sent to any step. */
export class Search {
  #timeline;

  /**
   * Stands before the first step.
   * @param {number} n from 0 to 32
   * @param {SearchOptions} [options]
   */
  constructor(n, options) {
    this.#timeline = openTimeline(n, options);
  }

  /** Takes the next step. @returns {Step | null} null at the end */
  step() {
    return this.#timeline.step() ?? null;
  }

  /** Undoes the last step, if there is one. @returns {State} */
  back() {
    return this.seek(this.#timeline.index() - 1);
  }

  /** Goes to the moment after step `index`, stopping at the ends. @param {number} index @returns {State} */
  seek(index) {
    this.#timeline.go(seekTarget(index), false, 0, Infinity);
    return this.state;
  }

  /** @returns {State} */
  get state() {
    return this.#timeline.state();
  }
}
