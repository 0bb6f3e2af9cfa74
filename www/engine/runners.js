// The two places where a count's jobs can run.

import { module } from "./modules/solve.js";
import { returnWorker, takeWorker } from "./pool.js";
import { inSlices } from "./slices.js";
import { SILENCE_MILLIS } from "./threads.js";

/**
 * @typedef {object} Runner
 * @property {() => Promise<unknown>} plan
 * @property {(from: number, to: number) => Promise<import("./modules/solve.js").Subtotal>} run
 * @property {() => unknown} close
 */

/**
 * @callback OpenRunner
 * @param {ReturnType<typeof import("./arguments.js").puzzleOf>} puzzle
 * @param {AbortSignal} signal makes whatever is pending reject
 * @param {() => void} onHeartbeat called several times a second while it works
 * @returns {Promise<Runner>}
 */

/** @param {import("./modules/solve.js").Counter} counter @returns {OpenRunner} */
export const onThisThread = (counter) => async (_, signal, onHeartbeat) => ({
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

/** @type {OpenRunner} */
export async function inWorker(puzzle, signal, onHeartbeat) {
  /** @type {{ resolve: (answer: any) => void, reject: (error: unknown) => void } | undefined} */
  let pending;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;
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

  /** @param {unknown} message @returns {Promise<any>} */
  const ask = (message) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      pending = { resolve, reject };
      restartWatchdog();
      worker.post(message);
    });
  return {
    plan: () => ask({ module: module.require(), puzzle }),
    run: (from, to) => ask({ from, to }),
    close() {
      const isIdle = !pending;
      pending = undefined;
      clearTimeout(watchdog);
      signal.removeEventListener("abort", fail);
      return returnWorker(worker, isIdle);
    },
  };
}
