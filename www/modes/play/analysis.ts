import { Analysis as Assessor, type Hint, HintSearch } from "../../engine/modules/solve.ts";
import type { Board, Square } from "../../engine/types.ts";
import type { Clock } from "../../player/player.ts";

/** A small position is finished in this time, before it is first drawn. */
const FIRST_SLICE_MILLIS = 4;

/** What is known of one position. It is worked out a slice a frame, and so only while on screen. */
export class Analysis {
  assessment;
  /** Undefined until one is asked for and found. */
  hint: Hint | undefined;
  /** Whether all that is asked for is known. */
  isFinished = false;

  #position;
  #clock;
  #onChange;
  #analysis;
  #hintSearch: HintSearch | null = null;
  #withCounts = false;

  constructor(position: Board, clock: Clock, onChange: () => void) {
    this.#position = position;
    this.#clock = clock;
    this.#onChange = onChange;
    this.#analysis = new Assessor(position);
    this.assessment = this.#analysis.assessment();
  }

  /**
   * Says what is wanted beyond the verdict, and starts on it.
   * @param counts the solutions through each free square
   * @param hint null for none; it may hold the queen to suspect first
   */
  ask(counts: boolean, hint: Square[] | null) {
    this.#withCounts = counts;
    this.#dropHintSearch();
    this.hint = undefined;
    if (hint) this.#hintSearch = new HintSearch(this.#position, hint);
    this.#work(FIRST_SLICE_MILLIS);
  }

  #work = (millis: number) => {
    if (this.#hintSearch) this.hint = this.#hintSearch.work(millis);
    if (this.hint) this.#dropHintSearch();
    // The reader is waiting for the hint, so it comes first.
    if (!this.#hintSearch) this.isFinished = this.#analysis.work(this.#withCounts, millis);
    else this.isFinished = false;
    if (!this.isFinished) this.#clock.request(this.#work);

    const { verdict, counts } = this.assessment;
    this.assessment = this.#analysis.assessment();
    const known = (all: { isExact: boolean }[]) =>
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
