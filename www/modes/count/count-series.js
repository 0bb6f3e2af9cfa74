import { Counting } from "../../engine/count.js";

/** @import { Progress } from "../../engine/job-queue.js" */

/** A size is tried for this long. It goes on unasked only if it is then nearly done. */
const TRIAL_SECONDS = 0.5;
const UNASKED_SECONDS = 1;

/** @typedef {{ n: number, total: number, unique: number, seconds: number }} Row */

/** Every size that an element of this page has counted, so that none is counted twice. @type {Row[]} */
const counted = [];

/** Counts one size after another for as long as that is quick, and further when asked. */
export class CountSeries {
  /** @type {Row[]} */
  rows = [];
  /** Of the current size. @type {Progress | null} */
  progress = null;
  /** Whether the reader asked for the current size. */
  asked = false;

  /** @type {{ counting: Counting, seconds: number } | null} */
  #current = null;
  /** @type {AbortController | null} */
  #controller = null;
  /** The last run, which must have given its jobs back before the next begins. */
  #lastRun = Promise.resolve();
  #onChange;

  /** @param {[first: number, last: number]} sizes @param {() => void} onChange */
  constructor([first, last], onChange) {
    this.first = first;
    this.last = last;
    this.#onChange = onChange;
  }

  /** The current size. */
  get n() {
    return this.first + this.rows.length;
  }

  get isRunning() {
    return this.#controller !== null;
  }

  get isFinished() {
    return this.n > this.last;
  }

  /** Goes on up to `last`, while answers take about a second. @param {number} last */
  countWhileQuick(last = this.last) {
    this.#start(Math.min(last, this.last));
  }

  /** Counts the current size, however long it takes. */
  countOnRequest() {
    this.asked = true;
    this.countWhileQuick();
  }

  pause() {
    this.#controller?.abort();
    this.#controller = null;
    this.#onChange();
  }

  /** Gives up the current size, but not what is known of its cost. */
  stop() {
    const { fraction = 0, secondsLeft = null } = this.progress ?? {};
    this.progress = {
      fraction: 0,
      solutions: 0,
      secondsLeft: secondsLeft && secondsLeft / (1 - fraction),
    };
    this.#current = null;
    this.asked = false;
    this.pause();
  }

  /** @param {number} last */
  #start(last) {
    this.#controller?.abort();
    const controller = new AbortController();
    this.#controller = controller;
    this.#lastRun = this.#lastRun.then(() => this.#countUpTo(last, controller.signal));
    this.#onChange();
  }

  /** @param {number} last @param {AbortSignal} signal */
  async #countUpTo(last, signal) {
    try {
      while (this.n <= last && !signal.aborted) {
        if (counted[this.n]) this.#finish(counted[this.n]);
        else await this.#countOne(signal);
      }
    } catch (error) {
      if (!signal.aborted) console.error(error);
    }
    if (!signal.aborted) this.pause();
  }

  /** @param {AbortSignal} signal */
  async #countOne(signal) {
    this.#current ??= { counting: new Counting(this.n), seconds: 0 };
    const current = this.#current;
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    const onProgress = (/** @type {Progress} */ progress) => {
      this.progress = progress;
      if (!this.asked && elapsed() > TRIAL_SECONDS && (progress.secondsLeft ?? 0) > UNASKED_SECONDS)
        this.pause();
      this.#onChange();
    };
    const { total, unique } = await current.counting.run({ signal, onProgress }).finally(() => {
      current.seconds += elapsed();
    });
    this.#finish({ n: this.n, total, unique: unique ?? 0, seconds: current.seconds });
  }

  /** @param {Row} row */
  #finish(row) {
    counted[row.n] = row;
    this.rows.push(row);
    this.#current = null;
    this.progress = null;
    this.asked = false;
    this.#onChange();
  }
}
