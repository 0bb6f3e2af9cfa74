import { type SearchOptions, Timeline } from "./modules/search.ts";
import type { ListedSolution, Moment, Square, State, Summary, TreeNode } from "./types.ts";

/**
 * What ends a move before its target: the next solution, or the next removal that leaves fewer
 * than `floor` of the search's queens.
 */
export type Until = { solution?: boolean; floor?: number };

const REMEMBERED_SOLUTIONS = 1024;

/** A timeline as the front end uses it: every long call is given a time to keep to. */
export class TimelineTrack {
  #timeline;
  #moment: Moment | undefined;
  #solutions = new Map<number, ListedSolution>();

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  /** True once it has arrived. */
  go(target: number, { solution = false, floor = 0 }: Until, millis: number) {
    this.#moment = undefined;
    return this.#timeline.go(target, solution, floor, millis);
  }

  /** The step of the next dead end, null if there is none, or undefined if it needs more time. */
  nextDeadEnd(millis: number) {
    this.#moment = undefined;
    return this.#timeline.nextDeadEnd(millis);
  }

  /** The same, for the next step of a kind on a square. */
  nextOn(kind: "place" | "reject" | "remove", [row, col]: Square, millis: number) {
    this.#moment = undefined;
    return this.#timeline.nextOn(kind, row, col, millis);
  }

  get state(): State {
    return this.#timeline.state();
  }

  get moment(): Moment {
    this.#moment ??= { ...this.state, ...this.#timeline.details() };
    return this.#moment;
  }

  /** What is known of the whole search. */
  get summary(): Summary {
    return this.#timeline.summary();
  }

  /** Extends the summary, without moving the present. */
  lookAhead(millis: number) {
    this.#timeline.lookAhead(millis);
    return this.summary;
  }

  /** @returns the steps at which to mark solutions */
  marks(): number[] {
    return Array.from(this.#timeline.marks());
  }

  tree(): TreeNode[] {
    return this.#timeline.tree();
  }

  /** The finished search's tree; empty if it is large. */
  wholeTree(): TreeNode[] {
    return this.#timeline.wholeTree();
  }

  /**
   * A function that fetches solutions by their place in the list, for one frame. Once one has
   * taken too long it calls `retry` and fetches no more, so that the next frame can resume it.
   */
  reader(millis: number, retry: () => void): (place: number) => ListedSolution | undefined {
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

/** One of our own searches. */
export class SearchTrack extends TimelineTrack {
  /** @param unique list one solution of each symmetry class */
  constructor(options: SearchOptions & { n: number }, unique?: boolean) {
    super(new Timeline(options.n, options, unique));
  }
}
