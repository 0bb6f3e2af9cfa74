// The worker that runs Python.

import { LIMITS } from "../limits.ts";
import environment from "./environment.py";
import type { Job } from "./job.ts";
import runner from "./runner.py";
import { withSentFiles } from "./sent-files.ts";
import { serve } from "./serve.ts";
import tracer from "./tracer.py";

/** The script before this one defines it. */
declare const pyodide: {
  loadPyodide: (options: object) => Promise<{
    runPython: (code: string) => (...values: string[]) => string;
    FS: { writeFile: (path: string, text: string) => void };
    _module: { HEAPU8: Uint8Array };
  }>;
  createPyodideModule: unknown;
};

/** Any address will do, since nothing is fetched from it. */
const INDEX = "https://python.invalid/";
const MODULES = { queens_environment: environment, queens_runner: runner, queens_tracer: tracer };

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    const bytes = this.buffer.byteLength + pages * 2 ** 16;
    if (bytes > LIMITS.memoryMegabytes * 2 ** 20) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

serve<Job & { code: string }>(async (files) => {
  // Pyodide refuses a worker that has this, and a module worker does not start in a sandbox.
  Object.assign(self, { importScripts: undefined });
  limitMemory();
  const { loadPyodide, createPyodideModule } = pyodide;
  const python = await withSentFiles(files, () =>
    loadPyodide({ indexURL: INDEX, createPyodideModule }),
  );
  for (const [name, code] of Object.entries(MODULES)) python.FS.writeFile(`${name}.py`, code);
  const [prepare, run] = ["prepare", "run"].map((name) =>
    python.runPython(`from queens_runner import ${name}\n${name}`),
  );

  // All of the interpreter's state is in its memory. Putting a copy of that back undoes whatever the
  // last program did, in a few milliseconds instead of the seconds that a new interpreter takes.
  let clean = python._module.HEAPU8.slice();
  return async (job) => {
    python._module.HEAPU8.set(clean);
    if (prepare(job.code)) clean = python._module.HEAPU8.slice();
    return () => ({
      run: run(JSON.stringify({ ...job, limits: LIMITS })),
      // Python never gives memory back.
      isSpent: python._module.HEAPU8.length > (LIMITS.memoryMegabytes * 2 ** 20) / 2,
    });
  };
});
