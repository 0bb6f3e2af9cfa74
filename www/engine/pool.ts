// The counting workers, which all counts share. A worker lives only while some count has it or
// waits for one.

import source from "../../build/solve/count-worker.js";
import type { Subtotal } from "./modules/solve.ts";
import { cores, startThread, type Thread } from "./threads.ts";

/** A worker answers a puzzle with its number of jobs, and some jobs with null until it has their subtotal. */
export type Answer = number | Subtotal | null;

/** Whoever has a worker sets its handlers. */
export type Worker = Thread & { onMessage: (answer: Answer) => void; onDeath: () => void };

/** Each is given a worker, or null for leave to start one. */
const waiting: ((worker: Worker | null) => void)[] = [];
let size = 0;

/** More workers than cores would only take memory. Two also keep one long job from holding up the rest. */
export const capacity = async () => Math.max(await cores(), 2);

export const isWanted = () => waiting.length > 0;

function passOn(worker: Worker | null) {
  const next = waiting.shift();
  if (next) next(worker);
  else size--;
}

function untilFree(signal: AbortSignal): Promise<Worker | null> {
  return new Promise((resolve, reject) => {
    const leave = () => {
      waiting.splice(waiting.indexOf(accept), 1);
      reject(signal.reason);
    };
    const accept = (worker: Worker | null) => {
      signal.removeEventListener("abort", leave);
      resolve(worker);
    };
    waiting.push(accept);
    signal.addEventListener("abort", leave);
  });
}

export async function takeWorker(signal: AbortSignal): Promise<Worker> {
  const isFull = (await capacity()) <= size;
  signal.throwIfAborted();
  if (!isFull) size++;
  const used = isFull && (await untilFree(signal));
  if (used) return used;
  try {
    const handlers = { onMessage: (_: Answer) => {}, onDeath() {} };
    const thread = await startThread<Answer>(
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

/** @param isIdle one that is dead, or in the middle of a batch, is stopped */
export async function returnWorker(worker: Worker, isIdle: boolean) {
  if (isIdle && isWanted()) return void passOn(worker);
  await worker.stop();
  passOn(null);
}
