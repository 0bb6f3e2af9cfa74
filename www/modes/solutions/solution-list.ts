import { SearchTrack } from "../../engine/track.ts";
import type { Constraints } from "../../engine/types.ts";
import type { Clock } from "../../player/player.ts";

/** The quickest of those that find the solutions in their listed order. */
const STRATEGY = "bitmask";
/** How long the whole list is looked for unasked. After that it grows as the reader nears its end. */
const EAGER_MILLIS = 1500;

/** Lexicographic order. */
export const compareSolutions = (a: number[], b: number[]) =>
  a.map((col, row) => col - b[row]).find(Boolean) ?? 0;

/** Every solution of a puzzle by number, in flat memory. */
export class SolutionList {
  #track;
  #clock;
  #onChange;
  #spent = 0;
  #wanted = 1;

  /** @param unique one solution of each symmetry class */
  constructor(
    { n, queens, blocked }: { n: number } & Constraints,
    unique: boolean,
    clock: Clock,
    onChange: () => void,
  ) {
    this.#track = new SearchTrack({ n, queens, blocked, strategy: STRATEGY }, unique);
    this.#clock = clock;
    this.#onChange = onChange;
    this.#frame(2);
  }

  get summary() {
    return this.#track.summary;
  }

  /** Keeps looking until the list has `count` entries, or all there are. */
  want(count: number) {
    this.#wanted = count;
    if (this.#needsMore()) this.#clock.request(this.#frame);
  }

  reader(millis: number) {
    return this.#track.reader(millis, this.#onChange);
  }

  /** Whether the list is being extended now. */
  get isGrowing() {
    return this.#needsMore();
  }

  /** The place of a solution that is in the list, or undefined if it takes more than this frame. */
  placeOf(solution: number[], millis: number) {
    const read = this.reader(millis);
    const { listed } = this.summary;
    // The list is in lexicographic order.
    let low = 0;
    for (let high = listed; low < high; ) {
      const middle = Math.floor((low + high) / 2);
      const found = read(middle);
      if (!found) return undefined;
      if (compareSolutions(found.solution, solution) < 0) low = middle + 1;
      else high = middle;
    }
    if (low < listed) return low;
    this.want(listed + 1);
    return undefined;
  }

  #needsMore() {
    const { complete, listed } = this.summary;
    return !complete && (this.#spent < EAGER_MILLIS || listed < this.#wanted);
  }

  #frame = (budget: number) => {
    this.#spent += budget;
    this.#track.lookAhead(budget);
    this.want(this.#wanted);
    this.#onChange();
  };

  dispose() {
    this.#clock.cancel(this.#frame);
    this.#track.close();
  }
}
