// The state of the Program tab: the draft, the run that is under way, and its result.

import { MAX_SIZE } from "../../engine/limits.js";
import { callsOfOurs } from "./effort.js";
import { investigate, judge, summaryOf } from "./judge.js";
import { LONGEST_PROGRAM } from "./limits.js";
import { readLog } from "./log.js";
import { Replay } from "./replay.js";
import { detectLanguage, isRunnable } from "./source.js";
import { words } from "./words.js";

/** @import { Message } from "../../ui/language.js" */

/**
 * @typedef {{ kind: "idle", message?: Message }
 *   | { kind: "running", loaded: number | null }
 *   | { kind: "done", result: import("./judge.js").Result, code: string, ours: [string, number][] }} Status
 */

export class Session {
  /** @type {Status} */
  status = { kind: "idle" };
  /** @type {Replay | null} */
  replay = null;
  /** What a program that cannot be run here has printed. */
  log = "";
  #host;
  #drafts;
  #controller = new AbortController();

  /** @param {import("../../element/mode.js").Host} host @param {import("./drafts.js").Drafts} drafts */
  constructor(host, drafts) {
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

  /** @param {Partial<import("./drafts.js").Draft>} changes */
  edit(changes) {
    this.#drafts.edit(changes);
    this.detected = this.#detect();
    this.#host.redraw();
  }

  /** Turns to another program. @param {import("./drafts.js").Draft} draft */
  open(draft) {
    this.#drafts.open(draft);
    this.detected = this.#detect();
    this.reset();
  }

  /** @param {Status} status */
  #settle(status) {
    this.status = status;
    this.#host.redraw();
  }

  /** Ends any run, and forgets its result. @param {Message} [message] */
  reset(message) {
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

  /** @param {AbortSignal} signal */
  async #investigate(signal) {
    const { language, draft } = this;
    const { n } = this.#host.view;
    if (isRunnable(language)) {
      const onLoading = (/** @type {number | null} */ loaded) =>
        void (signal.aborted || this.#settle({ kind: "running", loaded }));
      return investigate({ code: draft.code, language }, n, { signal, onLoading });
    }
    const trial = await judge({ way: { kind: "log" }, n, outcome: readLog(this.log) }, signal);
    return { asked: trial, shown: trial };
  }

  /** @returns {keyof ReturnType<typeof words>["cannotRun"] | null} */
  get #obstacle() {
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
      /** @type {Status} */
      const status = { kind: "done", result, code: draft.code, ours: [] };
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
