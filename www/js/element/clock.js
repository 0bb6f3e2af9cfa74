/** @typedef {(budget: number) => void} Work */
/** @import { Clock } from "../player/player.js" */

/** The milliseconds of each frame that all the elements on a page share for searching. */
const FRAME_BUDGET = 12;

/** @type {Set<FrameClock>} */
const waiting = new Set();
let scheduled = false;

function runFrame() {
  scheduled = false;
  const clocks = [...waiting];
  waiting.clear();
  for (const clock of clocks) clock.tick(FRAME_BUDGET / clocks.length);
}

/** One element's frames: its work first, then one render. It asks for none while idle or stopped. @implements {Clock} */
export class FrameClock {
  /** @type {Set<Work>} */
  #work = new Set();
  #render;
  #stale = false;
  #running = false;

  /** @param {() => void} render */
  constructor(render) {
    this.#render = render;
  }

  now() {
    return performance.now();
  }

  /** @param {Work} work */
  request(work) {
    this.#work.add(work);
    this.#schedule();
  }

  /** @param {Work} work */
  cancel(work) {
    this.#work.delete(work);
  }

  redraw() {
    this.#stale = true;
    this.#schedule();
  }

  /** @param {boolean} running */
  setRunning(running) {
    this.#running = running;
    this.#schedule();
  }

  /** @param {number} budget */
  tick(budget) {
    const due = [...this.#work];
    for (const work of due) {
      if (this.#running && this.#work.delete(work)) work(budget / due.length);
    }
    if (this.#running && this.#stale) {
      this.#stale = false;
      this.#render();
    }
    this.#schedule();
  }

  #schedule() {
    if (!this.#running || (this.#work.size === 0 && !this.#stale)) {
      waiting.delete(this);
      return;
    }
    waiting.add(this);
    if (!scheduled) requestAnimationFrame(runFrame);
    scheduled = true;
  }
}
