// Runs a request in the sandbox of its language.

import pythonFiles from "../../../build/program/python-files.js";
import { type Request, Sandbox } from "./sandbox.ts";

/** Told how much of Python has come, and null once it runs. */
export type Watcher = { signal: AbortSignal; onLoading: (fraction: number | null) => void };

/** Kept, so that Python starts again after Stop without a fetch. */
const files: Record<string, ArrayBuffer> = {};
let python: Sandbox | undefined;

async function fetchPython({ signal, onLoading }: Watcher) {
  /** The length that a server states may be that of the compressed file. */
  const sizes: [string, number][] = Object.entries(JSON.parse(pythonFiles));
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let loaded = 0;
  const counter = () =>
    new TransformStream({
      transform(chunk, stream) {
        loaded += chunk.length;
        onLoading(loaded / total);
        stream.enqueue(chunk);
      },
    });
  const fetchFile = async ([name, size]: [string, number]) => {
    if (files[name]) loaded += size;
    else {
      const response = await fetch(`python/${name}`, { signal });
      if (!response.ok) throw new Error(`python/${name}: ${response.status}`);
      files[name] = await new Response(response.body?.pipeThrough(counter())).arrayBuffer();
    }
  };
  onLoading(0);
  await Promise.all(sizes.map(fetchFile));
  onLoading(1);
}

export async function runIn(language: "python" | "javascript", request: Request, watcher: Watcher) {
  const { signal } = watcher;
  if (language === "javascript") {
    const { default: source } = await import("../../../build/program/javascript.js");
    const sandbox = await new Sandbox().start(source, {}, signal);
    return sandbox.run(request, signal).finally(() => sandbox.close());
  }
  if (!python || python.isClosed) {
    const { default: source } = await import("../../../build/program/python.js");
    await fetchPython(watcher);
    python = await new Sandbox().start(source, files, signal);
    watcher.onLoading(null);
  }
  return python.run(request, signal);
}
