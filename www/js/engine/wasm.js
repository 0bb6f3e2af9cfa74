import packed from "../../../build/inlined.js";
import instantiate from "../../../build/n_queens.js";
import { unpack } from "./unpack.js";

/** @type {Promise<void> | undefined} */
let loading;
/** @type {WebAssembly.Module | undefined} */
let compiled;

async function load() {
  // Decoded by hand: fetching a data: URL fails under most content security policies.
  const text = atob(packed);
  const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const module = await WebAssembly.compile(await unpack(bytes));
  await instantiate({ module_or_path: module });
  compiled = module;
}

/**
 * Loads the solver. Await it before any other call; calling it again is harmless.
 * @returns {Promise<void>}
 */
export function init() {
  loading ??= load();
  return loading;
}

/** The compiled module. Throws if `init` has not finished. */
export function loadedModule() {
  if (!compiled) throw new Error("n-queens is not loaded yet: call `await init()` first");
  return compiled;
}
