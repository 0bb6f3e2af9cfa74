export type Instantiate = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

/** @param base64 of deflated bytes */
function unpack(base64: string) {
  // Fetching a data: URL would do this too, but most content security policies forbid it.
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(inflated).arrayBuffer();
}

export const notLoaded = () => new Error("n-queens is not loaded yet: call `await init()` first");

/** A wasm module that is carried as text, so that it needs no fetch. */
export class WasmModule {
  #packed;
  #instantiate;
  #loading: Promise<void> | undefined;
  #compiled: WebAssembly.Module | undefined;

  constructor(packed: string, instantiate: Instantiate) {
    this.#packed = packed;
    this.#instantiate = instantiate;
  }

  get isLoaded() {
    return this.#compiled !== undefined;
  }

  /** The compiled module. It throws until that is loaded, so every public call starts with it. */
  require() {
    if (!this.#compiled) throw notLoaded();
    return this.#compiled;
  }

  load() {
    this.#loading ??= this.#compile();
    return this.#loading;
  }

  async #compile() {
    const module = await WebAssembly.compile(await unpack(this.#packed));
    await this.#instantiate({ module_or_path: module });
    this.#compiled = module;
  }
}

const declared = new Map<Instantiate, WasmModule>();

/**
 * Each file in modules/ declares one. Where the build gives them all the same bindings, they are
 * one module.
 */
export function declareModule(packed: string, instantiate: Instantiate) {
  const module = declared.get(instantiate) ?? new WasmModule(packed, instantiate);
  declared.set(instantiate, module);
  return module;
}

/** The modules of the code that has been imported so far. */
export const declaredModules = () => [...declared.values()];

/** Loads the solver. Await it before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await Promise.all(declaredModules().map((module) => module.load()));
}
