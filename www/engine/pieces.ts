// Long work that comes in small pieces. It stands apart from slices.ts, since the core script has none.

import { inSlices } from "./slices.ts";

/** Repeats a small piece of work, in slices. */
export function repeatUntil(isDone: () => boolean, piece: () => void, signal?: AbortSignal) {
  return inSlices((millis) => {
    const end = performance.now() + millis;
    while (!isDone() && performance.now() < end) piece();
    return isDone();
  }, signal);
}

const PART = 1 << 15;

/** Visits `0..length` in parts, in slices. */
export function inParts(
  length: number,
  visit: (from: number, to: number) => void,
  signal?: AbortSignal,
) {
  let from = 0;
  const visitNext = () => {
    visit(from, Math.min(from + PART, length));
    from += PART;
  };
  return repeatUntil(() => from >= length, visitNext, signal);
}
