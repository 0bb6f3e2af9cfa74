import { Counting } from "../../engine/count.ts";
import type { Progress } from "../../engine/job-queue.ts";

/** A size is tried for this long. It goes on unasked only if it is then nearly done. */
const TRIAL_SECONDS = 0.5;
const UNASKED_SECONDS = 1;

export type Row = { n: number; total: number; unique: number; seconds: number };

/** Every size that an element of this page has counted, so that none is counted twice. */
const counted: Row[] = [];

/** Counts one size after another for as long as that is quick, and further when asked. */
export class CountSeries {
  readonly first;
  readonly last;
  rows: Row[] = [];
  /** Of the current size. */
  progress: Progress | null = null;
  /** Whether the reader asked for the current size. */
  asked = false;

  #current: { counting: Counting; seconds: number } | null = null;
  #controller: AbortController | null = null;
  /** The last run, which must have given its jobs back before the next begins. */
  #lastRun = Promise.resolve();
  #onChange;

  constructor([first, last]: [first: number, last: number], onChange: () => void) {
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

  /** Goes on up to `last`, while answers take about a second. */
  countWhileQuick(last: number = this.last) {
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

  #start(last: number) {
    this.#controller?.abort();
    const controller = new AbortController();
    this.#controller = controller;
    this.#lastRun = this.#lastRun.then(() => this.#countUpTo(last, controller.signal));
    this.#onChange();
  }

  async #countUpTo(last: number, signal: AbortSignal) {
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

  async #countOne(signal: AbortSignal) {
    this.#current ??= { counting: new Counting(this.n), seconds: 0 };
    const current = this.#current;
    const start = performance.now();
    const elapsed = () => (performance.now() - start) / 1000;
    const onProgress = (progress: Progress) => {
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

  #finish(row: Row) {
    counted[row.n] = row;
    this.rows.push(row);
    this.#current = null;
    this.progress = null;
    this.asked = false;
    this.#onChange();
  }
}
