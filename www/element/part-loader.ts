import type { Part } from "../engine/parts.ts";

/** Loads parts for one element, and holds on to those that fail until the reader tries again. */
export class PartLoader {
  /** Each failed load, by the function that resumes it. */
  #failed: Map<() => void, Part<unknown>> = new Map();
  #onChange;

  /** @param onChange called when a part fails */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get hasFailures() {
    return this.#failed.size > 0;
  }

  hasFailed(part: Part<unknown>) {
    return [...this.#failed.values()].includes(part);
  }

  /** Gives the part, however many tries that takes. It rejects only when `signal` is aborted. */
  async load<T>(part: Part<T>, signal: AbortSignal) {
    for (;;) {
      const exports = await part.load().catch(console.warn);
      signal.throwIfAborted();
      if (exports) return exports;
      await this.#untilRetried(part, signal);
      signal.throwIfAborted();
    }
  }

  #untilRetried(part: Part<unknown>, signal: AbortSignal): Promise<void> {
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
