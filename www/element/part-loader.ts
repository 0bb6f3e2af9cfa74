import type { Part } from "../engine/parts.ts";

/** A part that takes longer is still waited for, but the reader may ask for it again. */
const PATIENCE_MILLIS = 30_000;

interface Attempt {
  part: Part<unknown>;
  status: "coming" | "overdue" | "failed";
  /** Stops waiting for it. */
  end: () => void;
}

/** Loads parts for one element, and holds on to those that fail until the reader tries again. */
export class PartLoader {
  #attempts = new Set<Attempt>();
  /** The parts that the present attributes have asked for. */
  #required = new Set<Part<unknown>>();
  #untilForgotten = new AbortController();
  #onChange;

  /** @param onChange called when a required part comes, and when any fails or is overdue */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get canRetry() {
    return [...this.#attempts].some(({ status }) => status !== "coming");
  }

  /** Loads those of `parts` that are missing, and says whether any is on its way. */
  require(parts: Part<unknown>[]) {
    const missing = parts.filter((part) => !part.value);
    for (const part of missing.filter((part) => !this.#required.has(part))) {
      this.#required.add(part);
      // It rejects when other attributes have taken over.
      this.load(part, this.#untilForgotten.signal).then(this.#onChange, () => {});
    }
    const failed = [...this.#attempts].filter(({ status }) => status === "failed");
    return missing.some((part) => failed.every((attempt) => attempt.part !== part));
  }

  /** Stops waiting for what has been required so far. */
  forget() {
    this.#untilForgotten.abort();
    this.#untilForgotten = new AbortController();
    this.#required.clear();
  }

  /** Gives the part, however many tries that takes. It rejects only when `signal` is aborted. */
  async load<T>(part: Part<T>, signal: AbortSignal) {
    for (;;) {
      signal.throwIfAborted();
      if (part.value) return part.value;
      await this.#attempt(part, signal);
    }
  }

  /** Settles when the part comes, when the reader tries again, or when `signal` is aborted. */
  #attempt(part: Part<unknown>, signal: AbortSignal) {
    return new Promise<void>((resolve) => {
      const report = (status: Attempt["status"]) => {
        clearTimeout(timer);
        attempt.status = status;
        if (this.#attempts.has(attempt)) this.#onChange();
      };
      const end = () => {
        clearTimeout(timer);
        this.#attempts.delete(attempt);
        resolve();
      };
      const attempt: Attempt = { part, status: "coming", end };
      const timer = setTimeout(report, PATIENCE_MILLIS, "overdue");
      this.#attempts.add(attempt);
      signal.addEventListener("abort", end);
      part.load().then(end, (error) => {
        console.warn(error);
        report("failed");
      });
    });
  }

  retry() {
    for (const { end } of this.#attempts) end();
  }
}
