/** How long work may hold the calling thread at a time. */
const SLICE_MILLIS = 8;
let busyMillis = 0;

let hurriedUntil = 0;

/** A page is printed before any other task runs, so until then work must not wait for one. */
export function hurry(millis: number) {
  hurriedUntil = performance.now() + millis;
}

export const isHurried = () => performance.now() < hurriedUntil;

/** Lets other tasks run. A message does this even in a hidden tab, where timers crawl. */
export function nextTask(): Promise<unknown> {
  if (isHurried()) return Promise.resolve();
  return new Promise((resolve) => {
    const setImmediate = Reflect.get(globalThis, "setImmediate");
    if (setImmediate) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Calls `slice` until it gives something, letting other tasks run in between. */
export async function inSlices<T>(
  slice: (millis: number) => T | undefined | false,
  signal?: AbortSignal,
): Promise<T> {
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
