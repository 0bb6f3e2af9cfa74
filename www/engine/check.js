import workerSource from "../../build/read/check-worker.js";
import { optionsOf, signalOf, wholeNumber } from "./arguments.js";
import { openChecker } from "./check-job.js";
import { MAX_FIND_SIZE, MAX_TEXT_BYTES, TOO_LONG } from "./limits.js";
import * as wasm from "./modules/read.js";
import { requireReadable } from "./notation.js";
import { messageOf } from "./parse-error.js";
import { inParts, inSlices } from "./slices.js";
import { SILENCE_MILLIS, startThread } from "./threads.js";

/** @import { CheckSettings } from "./check-job.js" */
/** @typedef {wasm.Report & { skipped: number[] }} Report */
/** @typedef {wasm.Finding} Finding */
/** @typedef {wasm.Mistake} Mistake */
/** @typedef {wasm.Pattern} Pattern */
/** @typedef {{ result: wasm.Checked, skipped: Uint32Array }} Outcome */

/** Reading is one piece of work, and a longer text would hold the page for it. */
const LONGEST_READ_HERE = 20_000;

/** @param {string} text @param {CheckSettings} settings @param {AbortSignal} [signal] @returns {Promise<Outcome>} */
async function onThisThread(text, settings, signal) {
  const checker = openChecker(text, settings);
  try {
    const result = await inSlices((millis) => checker.work(millis), signal);
    return { result, skipped: checker.takeSkipped() };
  } finally {
    checker.free();
  }
}

/**
 * The worker's memory goes with it. Null where no worker starts.
 * @param {string} text @param {CheckSettings} settings @param {AbortSignal} [signal]
 * @returns {Promise<Outcome | null>}
 */
async function inWorker(text, settings, signal) {
  /** @type {(answer: Outcome | null | false) => void} */
  let answer = () => {};
  /** @returns {Promise<Outcome | null | false>} */
  const nextAnswer = () =>
    new Promise((resolve) => {
      answer = resolve;
    });
  const giveUp = () => answer(false);
  const thread = await startThread(workerSource, (data) => answer(data), giveUp).catch(() => null);
  if (!thread) return null;
  const watchdog = setTimeout(giveUp, SILENCE_MILLIS);
  signal?.addEventListener("abort", giveUp);
  try {
    signal?.throwIfAborted();
    const started = nextAnswer();
    thread.post({ module: wasm.module.require() });
    if ((await started) === false) return null;
    clearTimeout(watchdog);
    const finished = nextAnswer();
    await inParts(text.length, (from, to) => thread.post({ piece: text.slice(from, to) }), signal);
    thread.post({ settings });
    const outcome = await finished;
    signal?.throwIfAborted();
    if (!outcome) throw new RangeError("the check stopped, perhaps for lack of memory");
    return outcome;
  } finally {
    clearTimeout(watchdog);
    signal?.removeEventListener("abort", giveUp);
    thread.stop();
  }
}

/**
 * The report on a text, or why it is refused.
 * @param {string} text @param {CheckSettings} settings @param {AbortSignal} [signal]
 * @returns {Promise<Report | import("./types.js").ParseError>}
 */
export async function examine(text, settings, signal) {
  if (text.length > MAX_TEXT_BYTES) return TOO_LONG;
  const fromWorker = text.length > LONGEST_READ_HERE && (await inWorker(text, settings, signal));
  signal?.throwIfAborted();
  const { result, skipped: lines } = fromWorker || (await onThisThread(text, settings, signal));
  if ("cause" in result) return result;
  /** @type {number[]} */
  const skipped = Array(lines.length);
  const copy = (/** @type {number} */ from, /** @type {number} */ to) => {
    for (let i = from; i < to; i++) skipped[i] = lines[i];
  };
  await inParts(lines.length, copy, signal);
  return { ...result, skipped };
}

/**
 * Checks a program's whole output, or the count that it prints, and names the mistake where a
 * known one fits. A text that cannot be read rejects with the RangeError that `parse` throws.
 * @param {string} text up to 32 MB
 * @param {Omit<CheckSettings, "likelySize" | "isOutput"> & { signal?: AbortSignal }} [options]
 * @returns {Promise<Report>}
 */
export async function check(text, options) {
  await wasm.module.load();
  const { n, notation, base, by, page, signal } = optionsOf(options);
  requireReadable(text, { notation, base, by }, ["count"]);
  if (n !== undefined) wholeNumber("n", n, MAX_FIND_SIZE);
  if (page !== undefined) wholeNumber("page", page, MAX_FIND_SIZE);
  const report = await examine(text, { n, notation, base, by, page }, signalOf(signal));
  if ("cause" in report) throw new RangeError(messageOf(report));
  return report;
}
