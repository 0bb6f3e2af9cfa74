// A worker inside a frame with a null origin and no network. Removing the frame ends it.

import { LIMITS } from "./limits.ts";
import { outcomeWith, readOutcome } from "./outcome.ts";

export interface Request {
  code: string;
  n: number;
  input: string;
  /** A function to call with N, once the file has run. */
  entry: string | null;
}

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

/** The program could have written any of it. */
type Answer = { failure?: unknown } | null;

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  isClosed = false;

  /** @param source of the worker */
  async start(source: string, files: Record<string, ArrayBuffer>, signal: AbortSignal) {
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
    throw new Error(`${answer?.failure ?? "the sandbox did not start"}`);
  }

  /** Undefined if none comes in time. */
  async #answer(seconds: number, signal: AbortSignal): Promise<Answer | undefined> {
    let settle: (value?: Answer) => void = () => {};
    const answer = new Promise<Answer | undefined>((resolve) => {
      settle = resolve;
    });
    const giveUp = () => settle();
    const timer = setTimeout(giveUp, signal.aborted ? 0 : seconds * 1000);
    signal.addEventListener("abort", giveUp);
    this.#channel.port1.onmessage = ({ data }) => settle(data);
    const data = await answer;
    clearTimeout(timer);
    signal.removeEventListener("abort", giveUp);
    if (signal.aborted) this.close();
    signal.throwIfAborted();
    return data;
  }

  async run(request: Request, signal: AbortSignal) {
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
