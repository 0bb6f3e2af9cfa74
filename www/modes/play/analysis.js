import { analyse, lookForHint } from "../../engine/play.js";

/** @import { Hint } from "../../engine/play.js" */
/** @import { Board, Square } from "../../engine/types.js" */

/** A small position is finished in this time, before it is first drawn. */
const FIRST_SLICE_MILLIS = 4;

/** What is known of one position. It is worked out a slice a frame, and so only while on screen. */
export class Analysis {
  /** Undefined until one is asked for and found. @type {Hint | undefined} */
  hint;
  /** Whether all that is asked for is known. */
  isFinished = false;

  #position;
  #clock;
  #onChange;
  #analysis;
  /** @type {ReturnType<typeof lookForHint> | null} */
  #hintSearch = null;
  #withCounts = false;

  /** @param {Board} position @param {import("../../player/player.js").Clock} clock @param {() => void} onChange */
  constructor(position, clock, onChange) {
    this.#position = position;
    this.#clock = clock;
    this.#onChange = onChange;
    this.#analysis = analyse(position);
    this.assessment = this.#analysis.assessment();
  }

  /**
   * Says what is wanted beyond the verdict, and starts on it.
   * @param {boolean} counts the solutions through each free square
   * @param {Square[] | null} hint null for none; it may hold the queen to suspect first
   */
  ask(counts, hint) {
    this.#withCounts = counts;
    this.#dropHintSearch();
    this.hint = undefined;
    if (hint) this.#hintSearch = lookForHint(this.#position, hint);
    this.#work(FIRST_SLICE_MILLIS);
  }

  #work = (/** @type {number} */ millis) => {
    if (this.#hintSearch) this.hint = this.#hintSearch.work(millis);
    if (this.hint) this.#dropHintSearch();
    // The reader is waiting for the hint, so it comes first.
    if (!this.#hintSearch) this.isFinished = this.#analysis.work(this.#withCounts, millis);
    else this.isFinished = false;
    if (!this.isFinished) this.#clock.request(this.#work);

    const { verdict, counts } = this.assessment;
    this.assessment = this.#analysis.assessment();
    const known = (/** @type {{ isExact: boolean }[]} */ all) =>
      all.length + all.filter(({ isExact }) => isExact).length;
    const hasNews =
      JSON.stringify(verdict) !== JSON.stringify(this.assessment.verdict) ||
      known(counts) < known(this.assessment.counts);
    if (hasNews || this.hint || this.isFinished) this.#onChange();
  };

  #dropHintSearch() {
    this.#hintSearch?.free();
    this.#hintSearch = null;
  }

  dispose() {
    this.#clock.cancel(this.#work);
    this.#dropHintSearch();
    this.#analysis.free();
  }
}
