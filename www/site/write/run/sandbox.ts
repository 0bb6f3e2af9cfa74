// A worker inside a frame with a null origin and no network. Removing the frame ends it.

import frameScript from "../../../../build/program/frame.js";
import type { StopKind } from "../../../engine/modules/trace.ts";
import { LIMITS } from "../limits.ts";

/** Only the frame's one script can carry the nonce, since a worker has no document. */
const POLICY =
  "default-src 'none'; script-src 'nonce-frame' 'unsafe-eval' 'wasm-unsafe-eval' blob:; worker-src blob:";

/**
 * The frame also inherits the policy of the page, which may forbid an inline script. But a frame
 * with a null origin may not fetch a script from a disk.
 */
const page = () =>
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">${
    location.protocol === "file:"
      ? `<script nonce="frame">${frameScript}</script>`
      : `<script nonce="frame" src="${new URL("sandbox.js", location.href)}"></script>`
  }`;

const START_SECONDS = 90;
/** A frame that has loaded answers at once, unless a content policy has refused its script. */
const FRAME_SECONDS = 11;
/** A program stops itself at its time limit. One that cannot gets this much longer. */
const GRACE_SECONDS = 2;

/** The program could have written any of it. */
type Answer = { run?: unknown; failure?: unknown; isSpent?: unknown } | null;

/** The JSON of a run that gave nothing but the reason why it stopped. */
export const stoppedRun = (kind: StopKind, message = "", line = 0) =>
  JSON.stringify({ stop: { kind, line, message } });

export class Sandbox {
  isClosed = false;
  #frame = document.createElement("iframe");
  #isLoaded;
  #port: MessagePort | undefined;
  #onAnswer: (answer?: Answer) => void = () => {};

  constructor() {
    const frame = this.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    frame.srcdoc = page();
    this.#isLoaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    document.body.append(frame);
  }

  /** Starts a new worker in place of any other. */
  async start(scripts: BlobPart[], files: Record<string, Blob>, signal: AbortSignal) {
    const [worker, frame] = [new MessageChannel(), new MessageChannel()];
    this.#port?.close();
    this.#port = worker.port1;
    let timer = 0;
    worker.port1.onmessage = ({ data }) => this.#onAnswer(data);
    frame.port1.onmessage = ({ data }) => (data ? this.#onAnswer(data) : clearTimeout(timer));
    this.#isLoaded.then(() => {
      const giveUp = () => this.#onAnswer({ failure: "sandbox.js is missing or forbidden" });
      timer = setTimeout(giveUp, FRAME_SECONDS * 1000);
      const ports = [worker.port2, frame.port2];
      this.#frame.contentWindow?.postMessage({ scripts, files }, "*", ports);
    });
    const answer = await this.#answer(START_SECONDS, signal).finally(() => {
      clearTimeout(timer);
      frame.port1.close();
    });
    if (answer && !answer.failure) return;
    this.close();
    throw new Error(`${answer?.failure ?? "the sandbox did not start"}`);
  }

  /** Undefined if none comes in time. */
  async #answer(seconds: number, signal: AbortSignal) {
    const answer = new Promise<Answer | undefined>((resolve) => {
      this.#onAnswer = resolve;
    });
    const giveUp = () => this.#onAnswer();
    const timer = setTimeout(giveUp, signal.aborted ? 0 : seconds * 1000);
    signal.addEventListener("abort", giveUp);
    const data = await answer;
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
    if (signal.aborted) this.close();
    signal.throwIfAborted();
    return data;
  }

  /** A worker first answers that it has prepared the job. Only then does the program's time count. */
  async run(job: unknown, signal: AbortSignal) {
    this.#port?.postMessage(job);
    let answer = await this.#answer(START_SECONDS, signal);
    if (answer === undefined) {
      this.close();
      throw new Error(`it was not ready to run after ${START_SECONDS} seconds`);
    }
    if (answer && !answer.failure)
      answer = await this.#answer(LIMITS.seconds + GRACE_SECONDS, signal);
    if (typeof answer?.run !== "string" || answer.isSpent) this.close();
    if (typeof answer?.run === "string") return answer.run;
    const message = typeof answer?.failure === "string" ? answer.failure.slice(0, 200) : "";
    if (answer === undefined) return stoppedRun("time");
    return stoppedRun(/call stack|recursion/.test(message) ? "depth" : "error", message);
  }

  close() {
    this.isClosed = true;
    this.#frame.remove();
    this.#port?.close();
  }
}
