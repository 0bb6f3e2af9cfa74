import { Counting, LARGEST_INSTANT } from "../../engine/count.js";
import { MAX_COUNT_SIZE } from "../../engine/limits.js";

/** @import { Progress } from "../../engine/job-queue.js" */

/** A size is tried for this long. It goes on unasked only if it is then nearly done. */
const TRIAL_SECONDS = 0.5;
const UNASKED_SECONDS = 1;

/** @typedef {{ n: number, total: number, unique: number, seconds: number }} Row */

/** Counts N=0, 1, 2, … for as long as that is quick, and further when asked. */
export class Census {
  /** @type {Row[]} */
  rows = [];
  /** Of the size in hand. @type {Progress | null} */
  progress = null;
  /** Whether the reader asked for the size in hand. */
  asked = false;

  /** @type {{ counting: Counting, seconds: number } | null} */
  #inHand = null;
  /** @type {AbortController | null} */
  #stopper = null;
  /** The last run, which must have given its jobs back before the next begins. */
  #winding = Promise.resolve();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The size in hand. */
  get n() {
    return this.rows.length;
  }

  get isRunning() {
    return this.#stopper !== null;
  }

  get isFinished() {
    return this.n > MAX_COUNT_SIZE;
  }

  /** Counts the sizes that cost nothing to speak of. */
  glance() {
    this.#start(LARGEST_INSTANT);
  }

  /** Goes on while answers take about a second. */
  stroll() {
    this.#start(MAX_COUNT_SIZE);
  }

  /** Counts the size in hand, however long it takes. */
  insist() {
    this.asked = true;
    this.stroll();
  }

  pause() {
    this.#stopper?.abort();
    this.#stopper = null;
    this.#onChange();
  }

  /** Gives up the size in hand, but not what is known of its cost. */
  stop() {
    const { fraction = 0, secondsLeft = null } = this.progress ?? {};
    this.progress = {
      fraction: 0,
      solutions: 0,
      secondsLeft: secondsLeft && secondsLeft / (1 - fraction),
    };
    [this.#inHand, this.asked] = [null, false];
    this.pause();
  }

  /** @param {number} last */
  #start(last) {
    this.#stopper?.abort();
    const stopper = new AbortController();
    this.#stopper = stopper;
    this.#winding = this.#winding.then(() => this.#countUpTo(last, stopper.signal));
    this.#onChange();
  }

  /** @param {number} last @param {AbortSignal} signal */
  async #countUpTo(last, signal) {
    try {
      while (this.n <= last && !signal.aborted) await this.#countOne(signal);
    } catch (error) {
      if (!signal.aborted) console.error(error);
    }
    if (!signal.aborted) this.pause();
  }

  /** @param {AbortSignal} signal */
  async #countOne(signal) {
    this.#inHand ??= { counting: new Counting(this.n), seconds: 0 };
    const inHand = this.#inHand;
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    const onProgress = (/** @type {Progress} */ progress) => {
      this.progress = progress;
      if (!this.asked && elapsed() > TRIAL_SECONDS && (progress.secondsLeft ?? 0) > UNASKED_SECONDS)
        this.pause();
      this.#onChange();
    };
    const { total, unique } = await inHand.counting.run({ signal, onProgress }).finally(() => {
      inHand.seconds += elapsed();
    });
    this.rows.push({ n: this.n, total, unique: unique ?? 0, seconds: inHand.seconds });
    [this.#inHand, this.progress, this.asked] = [null, null, false];
    this.#onChange();
  }
}
