// The two places where a count's jobs can run.

import workerSource from "../../../build/solve/count-worker.js";
import { Counter, module } from "./modules/solve.js";
import { inSlices } from "./slices.js";
import { SILENCE_MILLIS, startThread } from "./threads.js";

/**
 * @typedef {object} Runner
 * @property {() => Promise<number>} plan gives the number of jobs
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

/** @type {OpenRunner} */
export async function onThisThread(puzzle, signal, onHeartbeat) {
  const counter = new Counter(...puzzle);
  return {
    plan: async () => counter.jobs(),
    run(from, to) {
      counter.assign(from, to);
      return inSlices((millis) => {
        onHeartbeat();
        return counter.work(millis);
      }, signal);
    },
    close: () => counter.free(),
  };
}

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
  const thread = await startThread(
    workerSource,
    (answer) => {
      if (!pending) return;
      restartWatchdog();
      if (answer === null) onHeartbeat();
      else pending.resolve(answer);
    },
    fail,
  );
  // Chained, because Node warns of a leak at the eleventh listener. The signal is the count's own.
  const stopOthers = signal.onabort;
  signal.onabort = (event) => {
    stopOthers?.call(signal, event);
    fail();
  };

  /** @param {unknown} message @returns {Promise<any>} */
  const ask = (message) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      pending = { resolve, reject };
      restartWatchdog();
      thread.post(message);
    });
  return {
    plan: () => ask({ module: module.require(), puzzle }),
    run: (from, to) => ask({ from, to }),
    close() {
      pending = undefined;
      clearTimeout(watchdog);
      return thread.stop();
    },
  };
}
