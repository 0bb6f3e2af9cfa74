// The worker that runs one JavaScript program. The program's code comes before this script.

import type { Stop } from "../../../engine/modules/trace.ts";
import { LIMITS } from "../limits.ts";
import { type Job, TRACER } from "./job.ts";
import { limitMemory, store } from "./memory.ts";
import { Environment } from "./node.ts";
import { serve } from "./serve.ts";
import { show, typed } from "./show.ts";
import { Timers } from "./timers.ts";
import { Halt, Tracer, type Variables } from "./tracer.ts";

/** `lines` is how many lines of the script are the program's. */
type ScriptJob = Job & { lines: number };
type Getters = Record<string, () => unknown>;

function stopOf(error: unknown, lines: number): Stop | null {
  const frames = `${Object(error).stack}`.split(`${location.href}:`).slice(1);
  const line = frames.map((frame) => Number.parseInt(frame, 10)).find((it) => it <= lines) ?? 0;
  if (error instanceof Halt)
    return error.kind === "exit" ? null : { kind: error.kind, line, message: error.message };
  const message = show(error).slice(0, 300);
  if (/call stack|too much recursion/.test(message)) return { kind: "depth", line, message };
  const isHuge = /string length|allocation|out of memory/.test(message);
  return { kind: isHuge ? "memory" : "error", line, message };
}

/** What the instrumented program calls. */
function hooksOf(tracer: Tracer) {
  let site = { line: 0, getters: {} as Getters };
  /** The variables that are not in scope on some line, each as that line and its name. */
  const absent = new Set<string>();
  const read = (getters: Getters, line: number): Variables =>
    Object.entries(getters).map(([name, get]) => {
      try {
        return [name, absent.has(line + name) ? undefined : typed(get())];
      } catch {
        absent.add(line + name);
        return [name, undefined];
      }
    });
  return {
    tracer,
    store,
    at(line: number, getters: Getters) {
      site = { line, getters };
    },
    enter: (number: number, passed: Getters) =>
      tracer.enter(number, () => [site.line, read(site.getters, site.line), read(passed, 0)]),
    second: (_: unknown, value: unknown) => value,
  };
}

async function execute(job: ScriptJob, tracer: Tracer) {
  const timers = new Timers(tracer);
  /** Gives what `start` gives, once no timer is left. Like Node, it does not wait for any more. */
  async function settle<T>(start: () => T | Promise<T>) {
    let result: T | undefined;
    (async () => start())().then((value) => {
      result = value;
    }, timers.fail);
    await timers.drain();
    return result;
  }
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    timers.fail(event.reason);
  };
  const environment = new Environment(job, tracer, timers);
  Object.assign(self, timers.globals(), environment.globals(), { [TRACER]: hooksOf(tracer) });
  limitMemory();
  const call = await settle<((n: number) => unknown) | null>(Reflect.get(self, `${TRACER}Main`));
  if (!call) return;
  const answer = async (n: number) => {
    const result = Object(await call(n)).valueOf();
    return "next" in Object(result) ? [...result] : result;
  };
  tracer.restart(false);
  for (const n of job.earlier) await settle(() => answer(n));
  tracer.restart(true);
  const result = await settle(() => answer(job.n));
  if (Array.isArray(result) || ["number", "bigint", "string"].includes(typeof result))
    tracer.run.value = show(result).slice(0, LIMITS.outputMegabytes * 1e6);
}

serve<ScriptJob>(async () => async (job) => async () => {
  const tracer = new Tracer(job.recursive);
  await execute(job, tracer).catch((error) => {
    tracer.run.stop = stopOf(error, job.lines);
  });
  return { run: tracer.json };
});
