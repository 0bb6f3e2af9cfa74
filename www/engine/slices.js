/** How long work may hold the calling thread at a time. */
const SLICE_MILLIS = 8;
let busyMillis = 0;

let hurriedUntil = 0;

/** A page is printed before any other task runs, so until then work must not wait for one. @param {number} millis */
export function hurry(millis) {
  hurriedUntil = performance.now() + millis;
}

export const isHurried = () => performance.now() < hurriedUntil;

/** Lets other tasks run. A message does this even in a hidden tab, where timers crawl. @returns {Promise<unknown>} */
export function nextTask() {
  if (isHurried()) return Promise.resolve();
  return new Promise((resolve) => {
    const setImmediate = Reflect.get(globalThis, "setImmediate");
    if (setImmediate) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/**
 * Calls `slice` until it gives something, letting other tasks run in between.
 * @template T
 * @param {(millis: number) => T | undefined | false} slice
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function inSlices(slice, signal) {
  for (;;) {
    signal?.throwIfAborted();
    const start = performance.now();
    const result = slice(SLICE_MILLIS);
    // Many short calls in a row add up to a slice too.
    busyMillis += performance.now() - start;
    if (!result || busyMillis >= SLICE_MILLIS) {
      busyMillis = 0;
      await nextTask();
    }
    if (result) return result;
  }
}

/** Repeats a small piece of work, in slices. @param {() => boolean} isDone @param {() => void} piece @param {AbortSignal} [signal] */
export function repeatUntil(isDone, piece, signal) {
  return inSlices((millis) => {
    const end = performance.now() + millis;
    while (!isDone() && performance.now() < end) piece();
    return isDone();
  }, signal);
}

const PART = 1 << 15;

/** Visits `0..length` in parts, in slices. @param {number} length @param {(from: number, to: number) => void} visit @param {AbortSignal} [signal] */
export function inParts(length, visit, signal) {
  let from = 0;
  const visitNext = () => {
    visit(from, Math.min(from + PART, length));
    from += PART;
  };
  return repeatUntil(() => from >= length, visitNext, signal);
}
