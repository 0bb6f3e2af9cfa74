// Timers that fire in their order, on a clock that skips the waits between them.

import type { Tracer } from "./tracer.ts";

export type Callback = (...values: unknown[]) => unknown;

type Timer = { due: number; interval: number | null; fire: () => unknown; unref: () => Timer };

/** Promises get their turn before a message does. */
const { port1, port2 } = new MessageChannel();
const nextTask = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export class Timers {
  #tracer;
  #now = 0;
  /** In the order in which they were set. */
  #waiting = new Set<Timer>();
  #failures: unknown[] = [];

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  /** Ends the run with an error that nothing has caught. */
  fail = (error: unknown) => void this.#failures.push(error);

  after(millis: number, fire: () => unknown, repeats = false) {
    const unref = () => {
      this.#waiting.delete(timer);
      return timer;
    };
    const timer = { due: this.#now + millis, interval: repeats ? millis : null, fire, unref };
    this.#waiting.add(timer);
    return timer;
  }

  /** Fires each timer in turn, until none is left. */
  async drain() {
    for (;;) {
      await nextTask();
      // The event for a promise that nobody awaits comes one task later.
      if (this.#waiting.size === 0) await nextTask();
      if (this.#failures.length > 0) throw this.#failures[0];
      this.#tracer.checkTime();
      let next: Timer | undefined;
      for (const timer of this.#waiting) if (!next || timer.due < next.due) next = timer;
      if (!next) return;
      this.#now = next.due;
      this.#waiting.delete(next);
      if (next.interval !== null)
        this.#waiting.add(Object.assign(next, { due: next.due + next.interval }));
      next.fire();
    }
  }

  globals() {
    const setter =
      (repeats: boolean) =>
      (callback: Callback, millis: unknown, ...values: unknown[]) =>
        this.after(Math.max(Number(millis) || 1, 1), () => callback(...values), repeats);
    const clear = (timer: Timer) => void this.#waiting.delete(timer);
    return {
      setTimeout: setter(false),
      setInterval: setter(true),
      setImmediate: (callback: Callback, ...values: unknown[]) =>
        this.after(0, () => callback(...values)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }
}
