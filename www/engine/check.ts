import workerSource from "../../build/read/check-worker.js";
import { MAX_TEXT_BYTES, TOO_LONG } from "./limits.ts";
import * as wasm from "./modules/read.ts";
import { messageOf } from "./parse-error.ts";
import { inParts } from "./pieces.ts";
import { inSlices } from "./slices.ts";
import { SILENCE_MILLIS, startThread } from "./threads.ts";
import type { ParseError } from "./types.ts";

export type Report = wasm.Report & { skipped: number[] };
export type Finding = wasm.Finding;
export type Mistake = wasm.Mistake;
export type Pattern = wasm.Pattern;
export type Outcome = { result: wasm.CheckResult; skipped: Uint32Array };

export interface CheckSettings extends wasm.CheckOptions {
  /** The size on screen, which settles only what the text leaves open. */
  likelySize?: number;
  /** Whether it is a board to play on, in which stars are blocked squares. */
  isPosition?: boolean;
}

/** Reading is one piece of work, and a longer text would hold the page for it. */
const LONGEST_READ_HERE = 20_000;

async function onThisThread(
  text: string,
  settings: CheckSettings,
  signal?: AbortSignal,
): Promise<Outcome> {
  const checker = new wasm.Checker(text, settings, settings.likelySize, settings.isPosition);
  try {
    const result = await inSlices((millis) => checker.work(millis), signal);
    return { result, skipped: checker.takeSkipped() };
  } finally {
    checker.free();
  }
}

/** The worker's memory goes with it. Null where no worker starts. */
async function inWorker(
  text: string,
  settings: CheckSettings,
  signal?: AbortSignal,
): Promise<Outcome | null> {
  let answer: (answer: Outcome | null | false) => void = () => {};
  const nextAnswer = (): Promise<Outcome | null | false> =>
    new Promise((resolve) => {
      answer = resolve;
    });
  const giveUp = () => answer(false);
  const thread = await startThread<Outcome | null>(
    workerSource,
    (data) => answer(data),
    giveUp,
  ).catch(() => null);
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

/** The report on a text, or why it is refused. */
export async function examine(
  text: string,
  settings: CheckSettings,
  signal?: AbortSignal,
): Promise<Report | ParseError> {
  if (text.length > MAX_TEXT_BYTES) return TOO_LONG;
  const fromWorker = text.length > LONGEST_READ_HERE && (await inWorker(text, settings, signal));
  signal?.throwIfAborted();
  const { result, skipped: lines } = fromWorker || (await onThisThread(text, settings, signal));
  if ("cause" in result) return result;
  const skipped: number[] = Array(lines.length);
  const copy = (from: number, to: number) => {
    for (let i = from; i < to; i++) skipped[i] = lines[i];
  };
  await inParts(lines.length, copy, signal);
  return { ...result, skipped };
}

/**
 * Checks a program's whole output, or the count that it prints, and names the mistake where a
 * known one fits. A text that cannot be read rejects with the RangeError that `parse` throws.
 * @param text up to 32 MB
 */
export async function check(
  text: string,
  options?: wasm.CheckOptions & { signal?: AbortSignal },
): Promise<Report> {
  await wasm.module.load();
  wasm.requireCheckable(text, options);
  const { n, notation, base, by, page, signal } = options ?? {};
  const report = await examine(text, { n, notation, base, by, page }, signal);
  if ("cause" in report) throw new RangeError(messageOf(report));
  return report;
}
