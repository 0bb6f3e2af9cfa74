import { openTimeline } from "./search.js";

/** @import { ListedSolution, Moment, State, Summary, TreeNode } from "./types.js" */

/**
 * What ends a move before its target: the next solution, or the next removal that leaves fewer
 * than `floor` of the search's queens.
 * @typedef {{ solution?: boolean, floor?: number }} Until
 */

const REMEMBERED_SOLUTIONS = 1024;

/** A search as the front end uses it: every long call is given a time to keep to. */
export class SearchTrack {
  #timeline;
  /** @type {Moment | undefined} */
  #moment;
  /** @type {Map<number, ListedSolution>} */
  #solutions = new Map();

  /**
   * @param {import("./search.js").SearchOptions & { n: number }} options
   * @param {boolean} [unique] list one solution of each symmetry class
   */
  constructor(options, unique) {
    this.#timeline = openTimeline(options.n, options, unique);
  }

  /** True once it has arrived. @param {number} target @param {Until} until @param {number} millis */
  go(target, { solution = false, floor = 0 }, millis) {
    this.#moment = undefined;
    return this.#timeline.go(target, solution, floor, millis);
  }

  /** @returns {State} */
  get state() {
    return this.#timeline.state();
  }

  /** @returns {Moment} */
  get moment() {
    this.#moment ??= { ...this.state, ...this.#timeline.details() };
    return this.#moment;
  }

  /** What is known of the whole search. @returns {Summary} */
  get summary() {
    return this.#timeline.summary();
  }

  /** Extends the summary, without moving the present. @param {number} millis */
  lookAhead(millis) {
    this.#timeline.lookAhead(millis);
    return this.summary;
  }

  /** @returns {number[]} the steps at which to mark solutions */
  marks() {
    return Array.from(this.#timeline.marks());
  }

  /** @returns {TreeNode[]} */
  tree() {
    return this.#timeline.tree();
  }

  /** The finished search's tree; empty if it is large. @returns {TreeNode[]} */
  wholeTree() {
    return this.#timeline.wholeTree();
  }

  /**
   * A function that fetches solutions by their place in the list, for one frame. Once one
   * has taken too long it calls `retry` and fetches no more, so that the next frame can resume it.
   * @param {number} millis
   * @param {() => void} retry
   * @returns {(place: number) => ListedSolution | undefined}
   */
  reader(millis, retry) {
    let left = millis;
    return (place) => {
      if (this.#solutions.has(place)) return this.#solutions.get(place);
      const start = performance.now();
      const found = left > 0 ? this.#timeline.solution(place, left) : undefined;
      left = found ? left - (performance.now() - start) : 0;
      if (this.#solutions.size >= REMEMBERED_SOLUTIONS) this.#solutions.clear();
      if (found) this.#solutions.set(place, found);
      else retry();
      return found;
    };
  }

  close() {
    this.#timeline.free();
  }
}
