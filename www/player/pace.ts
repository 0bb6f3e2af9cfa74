// How fast playback goes, and where it pauses.

import type { Summary } from "../engine/types.ts";

/** A sentence stays at least this long. */
export const READING_MILLIS = 1000;
/** In steps a second. */
export const FASTEST_READABLE = 1000 / READING_MILLIS;
const SECONDS_TO_FIRST_SOLUTION = 10;
/** Up to this speed every solution is held; above it, holding them all would undo the speed. */
const HOLD_EVERY_SOLUTION_UP_TO = 1000;
const MILLIS_BETWEEN_FAST_HOLDS = 2000;

/**
 * The speed that brings the first solution, or the end, in about ten seconds. It grows with the
 * summary for as long as that has found neither.
 */
export function automaticSpeed({ firstSolution, steps }: Summary) {
  return Math.max(1, (firstSolution ?? steps) / SECONDS_TO_FIRST_SOLUTION);
}

export function holdsSolutions(speed: number, millisSinceHold: number) {
  return (
    speed <= HOLD_EVERY_SOLUTION_UP_TO ||
    (speed < Infinity && millisSinceHold > MILLIS_BETWEEN_FAST_HOLDS)
  );
}

/** How long a solution, or the end of a loop, stays on the board. */
export const holdMillis = (speed: number) => READING_MILLIS + (speed <= 20 ? 400 : 50);

/** How long a queen takes to land or leave. */
export const motionMillis = (speed: number) => (speed > 60 ? 0 : Math.min(240, 900 / speed));
