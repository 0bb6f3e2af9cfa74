/** @import { Part } from "../engine/parts.js" */

/** Loads parts for one element, and holds on to those that fail until the reader tries again. */
export class PartLoader {
  /** Each failed load, by the function that resumes it. @type {Map<() => void, Part<unknown>>} */
  #failed = new Map();
  #onChange;

  /** @param {() => void} onChange called when a part fails */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get hasFailures() {
    return this.#failed.size > 0;
  }

  /** @param {Part<unknown>} part */
  hasFailed(part) {
    return [...this.#failed.values()].includes(part);
  }

  /**
   * Gives the part, however many tries that takes. It rejects only when `signal` is aborted.
   * @template T @param {Part<T>} part @param {AbortSignal} signal
   */
  async load(part, signal) {
    for (;;) {
      const exports = await part.load().catch(console.warn);
      signal.throwIfAborted();
      if (exports) return exports;
      await this.#untilRetried(part, signal);
      signal.throwIfAborted();
    }
  }

  /** @param {Part<unknown>} part @param {AbortSignal} signal @returns {Promise<void>} */
  #untilRetried(part, signal) {
    return new Promise((resolve) => {
      const resume = () => {
        this.#failed.delete(resume);
        resolve();
      };
      this.#failed.set(resume, part);
      signal.addEventListener("abort", resume, { once: true });
      this.#onChange();
    });
  }

  retry() {
    for (const resume of this.#failed.keys()) resume();
  }
}
