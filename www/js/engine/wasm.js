import instantiate from "../../../build/all/bindings.js";
import packed from "../../../build/all/packed.js";

/** @type {Promise<void> | undefined} */
let loading;
/** @type {WebAssembly.Module | undefined} */
let compiled;

/** @param {string} base64 of deflated bytes */
function unpack(base64) {
  // Fetching a data: URL would do this too, but most content security policies forbid it.
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}

async function load() {
  const module = await WebAssembly.compile(await unpack(packed));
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
