// The worker that runs Python. It has no network, so Pyodide starts from bytes that it is sent.

import { LIMITS } from "../limits.ts";
import runner from "./runner.py";
import { serve } from "./serve.ts";

/** Any address will do, since nothing is fetched from it. */
const INDEX = "https://python.invalid/";

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytes = this.buffer.byteLength + pages * 2 ** 16;
    if (bytes > LIMITS.memoryMegabytes * 2 ** 20) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

serve(async (files) => {
  const moduleOf = (name: string) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const { fetch } = self;
  Object.assign(self, {
    fetch: async (url: unknown) =>
      new Response(files[`${url}`.slice(INDEX.length)], {
        headers: { "content-type": "application/wasm" },
      }),
    // Pyodide refuses a worker that has this, and a module worker does not start in a sandbox.
    importScripts: undefined,
  });
  limitMemory();
  const { loadPyodide } = await moduleOf("pyodide.mjs");
  const { default: createPyodideModule } = await moduleOf("pyodide.asm.mjs");
  const python = await loadPyodide({ indexURL: INDEX, createPyodideModule });
  Object.assign(self, { fetch });
  const run = python.runPython(`${runner}\nrun`);
  return (request) => JSON.parse(run(JSON.stringify({ ...request, limits: LIMITS })));
});
