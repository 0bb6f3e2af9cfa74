/**
 * @typedef {object} Progress
 * @property {number} fraction of the jobs that are finished, from 0 to 1
 * @property {number} solutions counted so far
 * @property {number | null} secondsLeft at the rate so far; null until there is one
 */

/** Which of a count's jobs are finished, and what they add up to. A job is lent to one runner at a time. */
export class JobQueue {
  finished = 0;
  total = 0;
  classes = 0;
  /** Ranges that nobody has. @type {[from: number, to: number][]} */
  #open;
  /** The time spent on the finished jobs, summed over the runners. */
  #millis = 0;

  /** @param {number} jobs */
  constructor(jobs) {
    this.jobs = jobs;
    this.#open = jobs > 0 ? [[0, jobs]] : [];
  }

  get hasOpenJobs() {
    return this.#open.length > 0;
  }

  get isComplete() {
    return this.finished === this.jobs;
  }

  /** @param {number} most @returns {[from: number, to: number] | undefined} */
  lend(most) {
    const range = this.#open.pop();
    if (!range || range[1] - range[0] <= most) return range;
    this.#open.push([range[0] + most, range[1]]);
    return [range[0], range[0] + most];
  }

  /** @param {[from: number, to: number]} range */
  takeBack(range) {
    this.#open.push(range);
  }

  /** @param {[from: number, to: number]} range @param {import("./modules/solve.js").Subtotal} share @param {number} millis */
  record([from, to], share, millis) {
    this.finished += to - from;
    this.total += share.total;
    this.classes += share.eighths / 8;
    this.#millis += millis;
  }

  /** @param {number} runners @returns {Progress} */
  progress(runners) {
    const { jobs, finished, total: solutions } = this;
    if (this.isComplete) return { fraction: 1, solutions, secondsLeft: 0 };
    const secondsLeft = finished
      ? ((this.#millis / finished) * (jobs - finished)) / runners / 1000
      : null;
    return { fraction: finished / jobs, solutions, secondsLeft };
  }
}
