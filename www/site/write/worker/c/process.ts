// Runs a compiled program. It is given three standard streams, and no folder or socket.

import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Stop } from "../../../../engine/modules/trace.ts";
import { PROGRAM } from "../../clang/commands.ts";
import type { Job } from "../job.ts";
import { Halt, Tracer } from "../tracer.ts";
import { Hooks, type Tables } from "./hooks.ts";

function inputOf({ input, hasPrompt }: Job, tracer: Tracer) {
  return new (class extends OpenFile {
    override fd_read(size: number) {
      const read = super.fd_read(size);
      tracer.noteInput(hasPrompt);
      tracer.run.wantsMore ||= size > 0 && read.data.length === 0;
      return read;
    }
  })(new File(new TextEncoder().encode(input), { readonly: true }));
}

function outputTo(to: "output" | "elsewhere", tracer: Tracer) {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => tracer.write(to, decoder.decode(bytes, { stream: true })));
}

/** @param line of the last loop or call. A trap may have happened anywhere after it. */
function stopOf(error: unknown, line: number, standardError: string): Stop {
  if (error instanceof Halt && error.kind !== "exit")
    return { kind: error.kind, line, message: error.message };
  const message = `${error}`;
  if (/call stack|too much recursion/.test(message)) return { kind: "depth", line, message };
  const [, failed, place] =
    /Assertion failed: (.*) \(program: .*: (\d+)\)/.exec(standardError) ?? [];
  if (failed) return { kind: "error", line: Number(place), message: "Assertion failed" };
  return { kind: "error", line: 0, message: `${standardError.slice(-200)}\n${message}`.trim() };
}

/** Gives the JSON of a `Run`. */
export async function execute(program: WebAssembly.Module, job: Job & { tables: Tables }) {
  const tracer = new Tracer(job.recursive);
  const { run } = tracer;
  const streams = [inputOf(job, tracer), outputTo("output", tracer), outputTo("elsewhere", tracer)];
  const wasi = new WASI([PROGRAM, ...job.argv], [], streams, { debug: false });
  const hooks = new Hooks(job, tracer, () => wasi.inst.exports.memory.buffer);
  const instance = await WebAssembly.instantiate(program, {
    queens: hooks.imports,
    wasi_snapshot_preview1: wasi.wasiImport,
  });
  run.readsArgument = WebAssembly.Module.imports(program).some(({ name }) => name === "args_get");
  try {
    run.hasFailed = wasi.start(instance as unknown as Parameters<WASI["start"]>[0]) !== 0;
    run.value = hooks.result;
  } catch (error) {
    run.stop = stopOf(error, hooks.line, run.elsewhere);
  }
  const { file } = hooks;
  const hasGoneOn = !run.stop && !run.hasFailed && run.calls.length > 0 && run.output.trim();
  if (file && (!hasGoneOn || (file.isRead && !run.readsInput)))
    run.stop = { kind: "needs", line: 0, message: file.name };
  return tracer.json;
}
