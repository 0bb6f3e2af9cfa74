// The two places where a count's jobs can run.

import { type CountedPuzzle, type Counter, module, type Subtotal } from "./modules/solve.ts";
import { type Answer, returnWorker, takeWorker } from "./pool.ts";
import { inSlices } from "./slices.ts";
import { SILENCE_MILLIS } from "./threads.ts";

export interface Runner {
  plan: () => Promise<unknown>;
  run: (from: number, to: number) => Promise<Subtotal>;
  close: () => unknown;
}

/**
 * @param signal makes whatever is pending reject
 * @param onHeartbeat called several times a second while it works
 */
export type OpenRunner = (
  puzzle: CountedPuzzle,
  signal: AbortSignal,
  onHeartbeat: () => void,
) => Promise<Runner>;

export const onThisThread =
  (counter: Counter): OpenRunner =>
  async (_, signal, onHeartbeat) => ({
    async plan() {},
    run(from, to) {
      counter.assign(from, to);
      return inSlices((millis) => {
        onHeartbeat();
        return counter.work(millis);
      }, signal);
    },
    close() {},
  });

export const inWorker: OpenRunner = async (puzzle, signal, onHeartbeat) => {
  let pending: { resolve: (answer: Answer) => void; reject: (error: unknown) => void } | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const fail = () => pending?.reject(new Error("the worker stopped"));
  const restartWatchdog = () => {
    clearTimeout(watchdog);
    // The second timer lets messages through that waited while this thread was busy or asleep.
    watchdog = setTimeout(() => {
      watchdog = setTimeout(fail, 100);
    }, SILENCE_MILLIS);
  };
  const worker = await takeWorker(signal);
  worker.onDeath = fail;
  worker.onMessage = (answer) => {
    if (!pending) return;
    restartWatchdog();
    if (answer === null) return onHeartbeat();
    pending.resolve(answer);
    pending = undefined;
  };
  signal.addEventListener("abort", fail);

  const ask = (message: unknown): Promise<Answer> =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      pending = { resolve, reject };
      restartWatchdog();
      worker.post(message);
    });
  return {
    plan: () => ask({ module: module.require(), puzzle }),
    run: (from, to) => ask({ from, to }) as Promise<Subtotal>,
    close() {
      const isIdle = !pending;
      pending = undefined;
      clearTimeout(watchdog);
      signal.removeEventListener("abort", fail);
      return returnWorker(worker, isIdle);
    },
  };
};
