import { JobQueue, type Progress } from "./job-queue.ts";
import { Counter, module, puzzleToCount } from "./modules/solve.ts";
import { capacity, isWanted } from "./pool.ts";
import { inWorker, type OpenRunner, onThisThread } from "./runners.ts";
import { cores } from "./threads.ts";
import type { Constraints } from "./types.ts";

export interface RunOptions {
  /** The most to use, which is one a core by default; 0 stays on the calling thread. */
  workers?: number;
  signal?: AbortSignal;
  /** Called several times a second. */
  onProgress?: (progress: Progress) => void;
}

export type Count = { total: number; unique: number | null };

/** Up to this size, a count is over before a worker would have started. */
export const LARGEST_INSTANT = 13;
const BATCH_MILLIS = 100;
/** How long a count keeps a worker that another is waiting for. */
const TURN_MILLIS = 300;
const PROGRESS_MILLIS = 100;
/** A worker that dies this often without finishing anything is not started again. */
const MAX_FAILED_STARTS = 2;

/** A count that keeps its finished jobs when it is aborted, so that it can be run on. */
export class Counting {
  #puzzle;
  #queue: JobQueue | undefined;

  constructor(n: number, options?: Constraints) {
    this.#puzzle = puzzleToCount(n, options);
  }

  async run(options: RunOptions): Promise<Count> {
    // It plans here, so that no more workers start than there are jobs.
    const counter = new Counter(this.#puzzle.n, this.#puzzle);
    try {
      this.#queue ??= new JobQueue(counter.jobs());
      return await this.#run(this.#queue, onThisThread(counter), options);
    } finally {
      counter.free();
    }
  }

  async #run(queue: JobQueue, here: OpenRunner, { workers, signal, onProgress }: RunOptions) {
    const { n, queens, blocked } = this.#puzzle;
    const wanted = workers ?? (n <= LARGEST_INSTANT || queue.jobs <= 1 ? 0 : await cores());
    const threads = wanted && Math.min(wanted, await capacity(), queue.jobs - queue.finished);
    signal?.throwIfAborted();

    const controller = new AbortController();
    const stop = () => controller.abort(signal?.reason);
    signal?.addEventListener("abort", stop);
    let runners = threads;
    let reported = performance.now();
    const report = () => {
      const now = performance.now();
      if (controller.signal.aborted || (now - reported < PROGRESS_MILLIS && !queue.isComplete))
        return;
      reported = now;
      try {
        onProgress?.(queue.progress(Math.max(runners, 1)));
      } catch (error) {
        controller.abort(error);
      }
    };

    // Each has a signal of its own, because Node warns of a leak at the eleventh listener.
    const lanes = Array.from({ length: threads }, () => new AbortController());
    const stopLanes = () => {
      for (const lane of lanes) lane.abort();
    };
    controller.signal.addEventListener("abort", stopLanes);
    const keepWorking = async ({ signal }: AbortController) => {
      let failures = 0;
      while (failures < MAX_FAILED_STARTS && !signal.aborted && queue.hasOpenJobs) {
        const finished = queue.finished;
        try {
          await this.#work(queue, inWorker, threads, signal, report);
        } catch {
          failures = queue.finished > finished ? 1 : failures + 1;
        }
      }
      if (failures === MAX_FAILED_STARTS) runners--;
      // The others may still be waiting for a worker.
      if (queue.isComplete) stopLanes();
    };
    try {
      await Promise.all(lanes.map(keepWorking));
      controller.signal.throwIfAborted();
      // What the workers could not do, or all of it where they are forbidden.
      if (!queue.isComplete) await this.#work(queue, here, 1, controller.signal, report);
      else if (queue.jobs === 0) report();
      controller.signal.throwIfAborted();
    } finally {
      signal?.removeEventListener("abort", stop);
    }
    return {
      total: queue.total,
      unique: queens.length + blocked.length > 0 ? null : queue.classes,
    };
  }

  /** Feeds one runner until no job is left to lend, or its worker is due to another count. */
  async #work(
    queue: JobQueue,
    open: OpenRunner,
    runners: number,
    signal: AbortSignal,
    report: () => void,
  ) {
    const runner = await open(this.#puzzle, signal, report);
    let range: [number, number] | undefined;
    try {
      await runner.plan();
      const turnEnds = open === inWorker ? performance.now() + TURN_MILLIS : Infinity;
      for (range = queue.lend(1); range; ) {
        const start = performance.now();
        const share = await runner.run(...range);
        const millis = performance.now() - start;
        queue.record(range, share, millis);
        // A batch aims at BATCH_MILLIS, and gets smaller near the end so that runners finish together.
        const steady = (range[1] - range[0]) * Math.min(8, BATCH_MILLIS / millis);
        const fair = runners > 1 ? (queue.jobs - queue.finished) / (2 * runners) : Infinity;
        const isDue = isWanted() && performance.now() > turnEnds;
        range = isDue ? undefined : queue.lend(Math.ceil(Math.min(steady, fair)) || 1);
        report();
      }
    } finally {
      if (range) queue.takeBack(range);
      await runner.close();
    }
  }
}

/**
 * Counts the solutions. `unique` is their classes under rotation and reflection, or null when
 * queens or blocked squares are given.
 * @param n from 0 to 22; to 32 with queens or blocked squares
 */
export async function count(n: number, options?: Constraints & RunOptions): Promise<Count> {
  module.require();
  return new Counting(n, options).run(options ?? {});
}
