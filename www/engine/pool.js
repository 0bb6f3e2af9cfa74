// The counting workers, which all counts share. A worker lives only while some count has it or
// waits for one.

import source from "../../build/solve/count-worker.js";
import { cores, startThread } from "./threads.js";

/** @import { Thread } from "./threads.js" */
/** Whoever has a worker sets its handlers. @typedef {Thread & { onMessage: (message: any) => void, onDeath: () => void }} Worker */

/** Each is given a worker, or null for leave to start one. @type {((worker: Worker | null) => void)[]} */
const waiting = [];
let size = 0;

/** More workers than cores would only take memory. Two also keep one long job from holding up the rest. */
export const capacity = async () => Math.max(await cores(), 2);

export const isWanted = () => waiting.length > 0;

/** @param {Worker | null} worker */
function passOn(worker) {
  const next = waiting.shift();
  if (next) next(worker);
  else size--;
}

/** @param {AbortSignal} signal @returns {Promise<Worker | null>} */
function untilFree(signal) {
  return new Promise((resolve, reject) => {
    const leave = () => {
      waiting.splice(waiting.indexOf(accept), 1);
      reject(signal.reason);
    };
    /** @param {Worker | null} worker */
    const accept = (worker) => {
      signal.removeEventListener("abort", leave);
      resolve(worker);
    };
    waiting.push(accept);
    signal.addEventListener("abort", leave);
  });
}

/** @param {AbortSignal} signal @returns {Promise<Worker>} */
export async function takeWorker(signal) {
  const isFull = (await capacity()) <= size;
  signal.throwIfAborted();
  if (!isFull) size++;
  const used = isFull && (await untilFree(signal));
  if (used) return used;
  try {
    const handlers = { onMessage: (/** @type {unknown} */ _) => {}, onDeath() {} };
    const thread = await startThread(
      source,
      (data) => handlers.onMessage(data),
      () => handlers.onDeath(),
    );
    return Object.assign(handlers, thread);
  } catch (error) {
    passOn(null);
    throw error;
  }
}

/** @param {Worker} worker @param {boolean} isIdle one that is dead, or in the middle of a batch, is stopped */
export async function returnWorker(worker, isIdle) {
  if (isIdle && isWanted()) return void passOn(worker);
  await worker.stop();
  passOn(null);
}
