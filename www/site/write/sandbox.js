// A worker inside a frame with a null origin and no network. Removing the frame ends it.

import { LIMITS } from "./limits.js";
import { outcomeWith, readOutcome } from "./outcome.js";

/**
 * @typedef {object} Request
 * @property {string} code
 * @property {number} n
 * @property {string} input
 * @property {string | null} entry a function to call with N, once the file has run
 */

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' 'wasm-unsafe-eval' blob:; worker-src blob:";

/** It must be a classic worker, since a module worker does not start on a null origin. */
const PAGE = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { source, files }, ports }) => {
  window.worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  worker.postMessage(files, ports);
};</script>`;

const START_SECONDS = 90;
/** A program stops itself at its time limit. One that cannot gets this much longer. */
const GRACE_SECONDS = 2;

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  isClosed = false;

  /** @param {string} source of the worker @param {Record<string, ArrayBuffer>} files @param {AbortSignal} signal */
  async start(source, files, signal) {
    const frame = this.#frame;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    frame.srcdoc = PAGE;
    frame.onload = () =>
      frame.contentWindow?.postMessage({ source, files }, "*", [this.#channel.port2]);
    document.body.append(frame);
    const answer = await this.#answer(START_SECONDS, signal);
    if (answer && !answer.failure) return this;
    this.close();
    throw new Error(answer?.failure ?? "the sandbox did not start");
  }

  /** Undefined if none comes in time. @param {number} seconds @param {AbortSignal} signal @returns {Promise<any>} */
  async #answer(seconds, signal) {
    /** @type {(value?: unknown) => void} */
    let settle = () => {};
    const answer = new Promise((resolve) => {
      settle = resolve;
    });
    const timer = setTimeout(settle, signal.aborted ? 0 : seconds * 1000);
    signal.addEventListener("abort", settle);
    this.#channel.port1.onmessage = ({ data }) => settle(data);
    const data = await answer;
    clearTimeout(timer);
    signal.removeEventListener("abort", settle);
    if (signal.aborted) this.close();
    signal.throwIfAborted();
    return data;
  }

  /** @param {Request} request @param {AbortSignal} signal */
  async run(request, signal) {
    this.#channel.port1.postMessage(request);
    const answer = await this.#answer(LIMITS.seconds + GRACE_SECONDS, signal);
    const outcome = readOutcome(answer);
    // Python never gives memory back.
    if (!outcome || outcome.stop?.kind === "memory") this.close();
    const message = typeof answer?.failure === "string" ? answer.failure.slice(0, 200) : "";
    const kind =
      answer === undefined ? "time" : /call stack|recursion/.test(message) ? "depth" : "error";
    return outcome ?? outcomeWith({ stop: { kind, line: 0, message } });
  }

  close() {
    this.isClosed = true;
    this.#frame.remove();
    this.#channel.port1.close();
  }
}
