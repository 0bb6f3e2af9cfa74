// The state of the Program tab: the draft, the run that is under way, and its result.

import type { Host } from "../../element/mode.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import type { Message } from "../../ui/language.ts";
import type { Draft, Drafts } from "./drafts.ts";
import { callsOfOurs } from "./effort.ts";
import { investigate, judge, type Result, summaryOf } from "./judge.ts";
import { LONGEST_PROGRAM } from "./limits.ts";
import { readLog } from "./log.ts";
import { Replay } from "./replay.tsx";
import { detectLanguage, isRunnable } from "./source.ts";
import { words } from "./words.ts";

export type Status =
  | { kind: "idle"; message?: Message }
  | { kind: "running"; loaded: number | null }
  | { kind: "done"; result: Result; code: string; ours: [string, number][] };

export class Session {
  detected;
  status: Status = { kind: "idle" };
  replay: Replay | null = null;
  /** What a program that cannot be run here has printed. */
  log = "";
  #host;
  #drafts;
  #controller = new AbortController();

  constructor(host: Host, drafts: Drafts) {
    this.#host = host;
    this.#drafts = drafts;
    this.detected = this.#detect();
  }

  get draft() {
    return this.#drafts.current;
  }

  #detect() {
    return detectLanguage(this.draft.code.slice(0, LONGEST_PROGRAM));
  }

  get language() {
    return this.draft.language || this.detected;
  }

  edit(changes: Partial<Draft>) {
    this.#drafts.edit(changes);
    this.detected = this.#detect();
    this.#host.redraw();
  }

  /** Turns to another program. */
  open(draft: Draft) {
    this.#drafts.open(draft);
    this.detected = this.#detect();
    this.reset();
  }

  #settle(status: Status) {
    this.status = status;
    this.#host.redraw();
  }

  /** Ends any run, and forgets its result. */
  reset(message?: Message) {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.replay?.dispose();
    this.replay = null;
    this.#settle({ kind: "idle", message });
  }

  stop() {
    this.replay?.player.pause();
    if (this.status.kind === "running") this.reset((lang) => words(lang).stopped);
  }

  async #investigate(signal: AbortSignal) {
    const { language, draft } = this;
    const { n } = this.#host.view;
    if (isRunnable(language)) {
      const onLoading = (loaded: number | null) =>
        void (signal.aborted || this.#settle({ kind: "running", loaded }));
      return investigate({ code: draft.code, language }, n, { signal, onLoading });
    }
    const trial = await judge({ way: { kind: "log" }, n, outcome: readLog(this.log) }, signal);
    return { asked: trial, shown: trial };
  }

  get #obstacle(): keyof ReturnType<typeof words>["cannotRun"] | null {
    const { code } = this.draft;
    const { n } = this.#host.view;
    if (n < 1 || n > MAX_SIZE) return "size";
    if (!isRunnable(this.language)) return this.log ? null : "noLog";
    return code.length > LONGEST_PROGRAM ? "tooLong" : /\S/.test(code) ? null : "empty";
  }

  async run() {
    const host = this.#host;
    const obstacle = this.#obstacle;
    this.reset(obstacle ? (lang) => words(lang).cannotRun[obstacle] : undefined);
    if (obstacle) return;
    const { signal } = this.#controller;
    const { language, draft } = this;
    this.#settle({ kind: "running", loaded: null });
    try {
      const result = await this.#investigate(signal);
      signal.throwIfAborted();
      const { asked, shown } = result;
      const status: Status = { kind: "done", result, code: draft.code, ours: [] };
      this.replay = shown.track && new Replay(host, shown, shown.track);
      this.replay?.open();
      this.#settle(status);
      const report = asked.report ?? shown.report;
      if (report) host.emit("checked", { ...report, program: summaryOf(result, language) });
      if (asked.verdict === "right" && asked.track)
        this.#settle({ ...status, ours: await callsOfOurs(asked.n, signal) });
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      this.reset((lang) => words(lang).notLoaded);
    }
  }
}
