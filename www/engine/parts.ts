// Code that is fetched when it is first needed. The build turns each `import()` into a file of
// dist/parts/ for the core script, and keeps it inside the whole script and the package.

import { declaredModules, type WasmModule } from "./wasm.ts";

const declared: Part<unknown>[] = [];

/** A JavaScript module that is imported late, with the wasm modules that it uses. */
export class Part<T> {
  #exports: T | undefined;
  #modules: WasmModule[] = [];
  #importer;

  constructor(importer: () => Promise<T>) {
    this.#importer = importer;
    declared.push(this);
  }

  /** What it exports, once that can be used. */
  get value() {
    return this.#modules.every((module) => module.isLoaded) ? this.#exports : undefined;
  }

  /** Gets its code, and leaves its wasm modules for `load` or `init`. */
  async import() {
    if (!this.#exports) {
      this.#exports = await this.#importer();
      this.#modules = declaredModules();
    }
    return this.#exports;
  }

  /** After a failure, it can be called again. */
  async load() {
    const exports = await this.import();
    await Promise.all(this.#modules.map((module) => module.load()));
    return exports;
  }
}

/** For a build that holds all its parts, so that nothing ever has to wait for one. */
export async function importAllParts() {
  // A part may declare more, which join the list while it is walked.
  for (const part of declared) await part.import();
}
