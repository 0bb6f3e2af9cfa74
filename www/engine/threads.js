// Starts a worker in a browser or in Node, behind one interface.

import { trustedUrls } from "./trusted-url.js";

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {() => unknown} stop
 */

/** Some engines neither start a forbidden worker nor say so, and one that is killed says nothing. */
export const SILENCE_MILLIS = 3000;

/** Named through a variable, so that bundlers leave Node's modules alone. @param {string} name */
const nodeModule = (name) =>
  import(/* webpackIgnore: true */ /* @vite-ignore */ `node:${name}`.toString());
const isNode = () => !globalThis.Worker && Reflect.get(globalThis, "process")?.versions?.node;

/** @returns {Promise<number>} */
export async function cores() {
  return isNode()
    ? (await nodeModule("os")).availableParallelism()
    : (globalThis.navigator?.hardwareConcurrency ?? 1);
}

const trusted = trustedUrls("n-queens-worker");
/** By the program that each holds. @type {Map<string, string>} */
const blobUrls = new Map();

/**
 * @param {string} source a program that finds a `port` in scope
 * @param {(message: any) => void} onMessage
 * @param {() => void} onDeath
 * @returns {Promise<Thread>}
 */
export async function startThread(source, onMessage, onDeath) {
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
