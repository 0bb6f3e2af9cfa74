import { nextTask } from "../engine/slices.ts";
import type { Clock } from "./player.ts";

export type Work = (budget: number) => void;

/** The milliseconds of each frame that all the elements on a page share, for work and for drawing. */
const FRAME_BUDGET = 13;
/** The browser's own layout and painting come out of that too, up to this much. */
const MOST_PAINT_MILLIS = 7;
/** However little of the budget is left to it, work gets this long. */
const LEAST_WORK_MILLIS = 1;

/** The clocks that want a frame, in the order in which they get one. */
const queue = new Set<FrameClock>();
let isScheduled = false;
/** The milliseconds that have been spent since the last frame was served. */
let spent = 0;

function scheduleFrame() {
  if (isScheduled || queue.size === 0) return;
  isScheduled = true;
  requestAnimationFrame(runFrame);
}

/** Serves clocks until the budget is spent. Those that are left come first on the next frame. */
async function runFrame() {
  const deadline = performance.now() + FRAME_BUDGET - spent;
  spent = 0;
  const due = [...queue];
  for (const [place, clock] of due.entries()) {
    const left = deadline - performance.now();
    if (left <= 0) break;
    if (queue.delete(clock)) clock.tick(left / (due.length - place));
  }
  // A browser that is behind would run frame after frame, and let no other task in between.
  const end = performance.now();
  await nextTask();
  spent += Math.min(performance.now() - end, MOST_PAINT_MILLIS);
  isScheduled = false;
  scheduleFrame();
}

/** Does work that cannot wait for a frame, and takes its time out of the next one. */
export function betweenFrames(work: () => void) {
  const start = performance.now();
  work();
  spent += performance.now() - start;
}

/**
 * One element's frames: its work first, then one render. It asks for none while idle or stopped.
 */
export class FrameClock implements Clock {
  #work = new Set<Work>();
  #render;
  #stale = false;
  #running = false;
  /** How long the last render took. */
  #renderMillis = 0;

  constructor(render: () => void) {
    this.#render = render;
  }

  now() {
    return performance.now();
  }

  request(work: Work) {
    this.#work.add(work);
    this.#schedule();
  }

  cancel(work: Work) {
    this.#work.delete(work);
  }

  redraw() {
    this.#stale = true;
    this.#schedule();
  }

  setRunning(running: boolean) {
    this.#running = running;
    this.#schedule();
  }

  /** An exception stops this element's work, and no other element. */
  tick(budget: number) {
    try {
      const due = [...this.#work];
      const millis = Math.max(budget - this.#renderMillis, LEAST_WORK_MILLIS) / due.length;
      for (const work of due) {
        if (this.#running && this.#work.delete(work)) work(millis);
      }
      if (this.#running && this.#stale) this.#timedRender();
    } catch (error) {
      this.#work.clear();
      this.#stale = false;
      reportError(error);
    }
    this.#schedule();
  }

  /** Gives all pending work one turn now, running or not. */
  workNow() {
    for (const work of [...this.#work]) if (this.#work.delete(work)) work(FRAME_BUDGET);
  }

  #timedRender() {
    const start = performance.now();
    this.#stale = false;
    this.#render();
    this.#renderMillis = performance.now() - start;
  }

  #schedule() {
    if (this.#running && (this.#work.size > 0 || this.#stale)) queue.add(this);
    else queue.delete(this);
    scheduleFrame();
  }
}
