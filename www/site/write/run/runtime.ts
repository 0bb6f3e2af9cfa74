import type { Bundle } from "../../downloads.ts";
import { download } from "./downloads.ts";
import { Sandbox } from "./sandbox.ts";

export interface Watcher {
  signal: AbortSignal;
  /** Told how much of a runtime has come, and null once it runs. */
  onLoading: (fraction: number | null) => void;
  /** Told of each size as its run begins. */
  onSize: (n: number) => void;
}

/** A sandbox that is slow to start, and so serves one run after another. */
export class Runtime {
  #worker;
  #started: { bundles: Bundle[]; stop: AbortController; ready: Promise<Sandbox> } | null = null;
  /** Null while nothing is being loaded. */
  #loaded: number | null = null;
  #onLoading: Watcher["onLoading"] | null = null;

  /** @param worker its script, which follows any script among the files */
  constructor(worker: string) {
    this.#worker = worker;
  }

  #report(loaded: number | null) {
    this.#loaded = loaded;
    this.#onLoading?.(loaded);
  }

  async #load(bundles: Bundle[], signal: AbortSignal) {
    this.#report(0);
    const files = await download(bundles, signal, (it) => signal.aborted || this.#report(it));
    const sandbox = new Sandbox();
    signal.addEventListener("abort", () => sandbox.close());
    const scripts = Object.keys(files).filter((name) => name.endsWith(".js"));
    await sandbox.start([...scripts.map((name) => files[name]), this.#worker], files, signal);
    this.#report(null);
    return sandbox;
  }

  #stop = () => {
    this.#started?.stop.abort();
    this.#started = null;
  };

  #start(bundles: Bundle[]) {
    if (!bundles.every((bundle) => this.#started?.bundles.includes(bundle))) this.#stop();
    if (!this.#started) {
      const stop = new AbortController();
      this.#started = { bundles, stop, ready: this.#load(bundles, stop.signal) };
      // The next run starts afresh.
      this.#started.ready.catch(() => stop.signal.aborted || this.#stop());
    }
    return this.#started.ready;
  }

  /** A failure here is not reported, since a run will meet it again. */
  warmUp(bundles: Bundle[]) {
    this.#start(bundles);
  }

  async run(job: unknown, bundles: Bundle[], { signal, onLoading }: Watcher) {
    signal.throwIfAborted();
    signal.addEventListener("abort", this.#stop);
    this.#onLoading = onLoading;
    try {
      const ready = this.#start(bundles);
      if (this.#loaded !== null) onLoading(this.#loaded);
      const sandbox = await ready;
      const run = await sandbox.run(job, signal);
      if (sandbox.isClosed) this.#stop();
      return run;
    } finally {
      signal.removeEventListener("abort", this.#stop);
    }
  }
}
