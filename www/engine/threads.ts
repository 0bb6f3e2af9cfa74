// Starts a worker in a browser or in Node, behind one interface.

import { trustedUrls } from "./trusted-url.ts";

export interface Thread {
  post: (message: unknown) => void;
  stop: () => unknown;
}

/** Some engines neither start a forbidden worker nor say so, and one that is killed says nothing. */
export const SILENCE_MILLIS = 3000;

/** Named through a variable, so that bundlers leave Node's modules alone. */
const nodeModule = (name: string) =>
  import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`.toString());
const isNode = () => !globalThis.Worker && Reflect.get(globalThis, "process")?.versions?.node;

export async function cores(): Promise<number> {
  return isNode()
    ? (await nodeModule("os")).availableParallelism()
    : (globalThis.navigator?.hardwareConcurrency ?? 1);
}

const trusted = trustedUrls("n-queens-worker");
/** By the program that each holds. */
const blobUrls = new Map<string, string>();

/** @param source a program that finds a `port` in scope */
export async function startThread<Answer>(
  source: string,
  onMessage: (answer: Answer) => void,
  onDeath: () => void,
): Promise<Thread> {
  if (isNode()) {
    const { Worker } = await nodeModule("worker_threads");
    const program = `globalThis.port=require("node:worker_threads").parentPort;${source}`;
    const worker = new Worker(program, { eval: true, execArgv: [] });
    worker.on("message", onMessage).on("error", onDeath).on("exit", onDeath);
    return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  }
  // A classic worker from a blob is the one kind that starts on any origin, in a sandbox and from a file.
  const blobUrl =
    blobUrls.get(source) ??
    URL.createObjectURL(new Blob(["self.port=self;", source], { type: "text/javascript" }));
  blobUrls.set(source, blobUrl);
  const worker = new Worker(trusted(blobUrl));
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath();
  };
  return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
}
