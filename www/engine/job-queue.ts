import type { Subtotal } from "./modules/solve.ts";

export interface Progress {
  /** Of the jobs that are finished, from 0 to 1. */
  fraction: number;
  /** Counted so far. */
  solutions: number;
  /** At the rate so far; null until there is one. */
  secondsLeft: number | null;
}

/** Which of a count's jobs are finished, and what they add up to. A job is lent to one runner at a time. */
export class JobQueue {
  readonly jobs;
  finished = 0;
  total = 0;
  classes = 0;
  /** Ranges that nobody has. */
  #open: [from: number, to: number][];
  /** The time spent on the finished jobs, summed over the runners. */
  #millis = 0;

  constructor(jobs: number) {
    this.jobs = jobs;
    this.#open = jobs > 0 ? [[0, jobs]] : [];
  }

  get hasOpenJobs() {
    return this.#open.length > 0;
  }

  get isComplete() {
    return this.finished === this.jobs;
  }

  lend(most: number): [from: number, to: number] | undefined {
    const range = this.#open.pop();
    if (!range || range[1] - range[0] <= most) return range;
    this.#open.push([range[0] + most, range[1]]);
    return [range[0], range[0] + most];
  }

  takeBack(range: [from: number, to: number]) {
    this.#open.push(range);
  }

  record([from, to]: [from: number, to: number], share: Subtotal, millis: number) {
    this.finished += to - from;
    this.total += share.total;
    this.classes += share.eighths / 8;
    this.#millis += millis;
  }

  progress(runners: number): Progress {
    const { jobs, finished, total: solutions } = this;
    if (this.isComplete) return { fraction: 1, solutions, secondsLeft: 0 };
    const secondsLeft = finished
      ? ((this.#millis / finished) * (jobs - finished)) / runners / 1000
      : null;
    return { fraction: finished / jobs, solutions, secondsLeft };
  }
}
