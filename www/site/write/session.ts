// The state of the editor's pane: the draft, the run that is under way, and its result.

import type { Host } from "../../element/mode.ts";
import type { Message } from "../../ui/language.ts";
import type { Draft } from "./drafts.ts";
import { detectLanguage, languageParts, type Runner } from "./languages/index.ts";
import { LONGEST_PROGRAM } from "./limits.ts";
import { noReport, type Result } from "./result.ts";
import { DownloadError } from "./run/downloads.ts";
import type { Watcher } from "./run/runtime.ts";
import { Source } from "./source/source.ts";
import { words } from "./words.ts";

export type Status =
  | { kind: "idle"; message?: Message; canRetry?: boolean }
  | { kind: "running"; loaded?: number | null; n?: number }
  | { kind: "done"; result: Result; code: string };

/** Where the program in the editor is kept. */
export interface Store {
  readonly current: Draft;
  edit: (changes: Partial<Draft>) => void;
}

/** What Run does with a program. It gives a message if it cannot start. */
export type Examine = (
  source: Source,
  runner: Runner | undefined,
  watcher: Watcher,
) => Promise<Result | Message>;

export class Session {
  detected;
  status: Status = { kind: "idle" };
  #host;
  #store;
  #examine;
  #controller = new AbortController();

  constructor(host: Host, store: Store, examine: Examine) {
    this.#host = host;
    this.#store = store;
    this.#examine = examine;
    this.detected = this.#detect();
  }

  get draft() {
    return this.#store.current;
  }

  #detect() {
    return detectLanguage(this.draft.code.slice(0, LONGEST_PROGRAM));
  }

  get language() {
    return this.draft.language || this.detected;
  }

  /** Undefined until its code has come. */
  get module() {
    return languageParts[this.language].value?.default;
  }

  get result() {
    return this.status.kind === "done" ? this.status.result : undefined;
  }

  /** Whether the result is of another text than the one in the editor. */
  get isOutdated() {
    return this.status.kind === "done" && this.status.code !== this.draft.code;
  }

  edit(changes: Partial<Draft>) {
    this.#store.edit(changes);
    this.detected = this.#detect();
    this.#host.redraw();
  }

  #settle(status: Status) {
    this.status = status;
    this.#host.redraw();
  }

  #announce({ program, ...report } = noReport()) {
    this.#host.emit("checked", { ...report, program: { language: this.language, ...program } });
  }

  /** Ends any run, and forgets its result. The store may have turned to another draft. */
  reset(message?: Message, canRetry?: boolean) {
    // Every Run fires one event, also one that never comes to a result.
    if (this.status.kind === "running") this.#announce();
    this.#controller.abort();
    this.#controller = new AbortController();
    this.result?.dispose?.();
    this.detected = this.#detect();
    this.#settle({ kind: "idle", message, canRetry });
  }

  stop() {
    this.result?.player?.pause();
    if (this.status.kind === "running") this.reset((lang) => words(lang).stopped);
  }

  async #outcome(signal: AbortSignal): Promise<Result | Message> {
    const { code } = this.draft;
    if (code.length > LONGEST_PROGRAM) return (lang) => words(lang).cannotRun.tooLong;
    if (!/\S/.test(code)) return (lang) => words(lang).cannotRun.empty;
    const {
      syntax,
      parser = syntax.parser,
      runner,
    } = (await languageParts[this.language].load()).default;
    const report = (progress: object) =>
      void (signal.aborted || this.#settle({ ...this.status, ...progress }));
    return this.#examine(new Source(code, parser), runner, {
      signal,
      onLoading: (loaded) => report({ loaded }),
      onSize: (n) => report({ n }),
    });
  }

  async run() {
    this.reset();
    const { signal } = this.#controller;
    const { language, draft } = this;
    this.#settle({ kind: "running" });
    try {
      const result = await this.#outcome(signal);
      if (typeof result === "function") return void (signal.aborted || this.reset(result));
      if (signal.aborted) return result.dispose?.();
      this.#settle({ kind: "done", result, code: draft.code });
      this.#announce(result.report);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      if (error instanceof DownloadError && error.isMissing)
        this.reset((lang) => words(lang).notOnSite(language));
      else if (error instanceof DownloadError && location.protocol === "file:")
        this.reset((lang) => words(lang).notServed(language));
      else if (error instanceof DownloadError)
        this.reset((lang) => words(lang).notDownloaded(language), true);
      else this.reset((lang) => words(lang).notStarted(`${Object(error).message}`), true);
    }
  }
}
