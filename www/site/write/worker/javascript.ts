// The worker that runs one JavaScript program.

import { LIMITS } from "../limits.ts";
import type { Outcome, Stop } from "../outcome.ts";
import type { Request } from "../sandbox.ts";
import { instrument, TRACER } from "./instrument.ts";
import { limitMemory } from "./memory.ts";
import { Environment } from "./node.ts";
import { serve } from "./serve.ts";
import { show } from "./show.ts";
import { Limit, Tracer } from "./tracer.ts";

const { setTimeout } = globalThis;
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Of the program's script. */
let address = "";

function stopOf(error: unknown): Outcome["stop"] {
  const { loc, stack }: { loc?: { line: number }; stack?: unknown } = Object(error);
  const message = show(error);
  if (loc && error instanceof SyntaxError)
    return { kind: "syntax", line: loc.line, message: error.message.replace(/ \(.*\)$/, "") };
  const line = Number.parseInt(`${stack}`.split(`${address}:`)[1], 10) || 0;
  if (error instanceof Limit) {
    const kind = error.message as Stop["kind"] | "exit";
    return kind === "exit" ? null : { kind, line, message };
  }
  if (/call stack|too much recursion/.test(message)) return { kind: "depth", line, message };
  const isHuge = /string length|allocation|out of memory/.test(message);
  return { kind: isHuge ? "memory" : "error", line, message };
}

async function execute({ code, entry, n }: Request, environment: Environment, tracer: Tracer) {
  const program = instrument(code);
  /** An error in a promise that nobody awaits would otherwise be lost. */
  const rejections: unknown[] = [];
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    rejections.push(event.reason);
  };
  const finish = async () => {
    do {
      while (environment.pending.length > 0) {
        tracer.tick();
        await environment.pending.shift()?.();
      }
      await nextTask();
      await nextTask();
    } while (environment.pending.length > 0);
    if (rejections.length > 0) throw rejections[0];
  };
  Object.assign(self, environment.globals(), { [TRACER]: tracer });
  tracer.start(program.functions);
  limitMemory();
  const source = `${TRACER}.main=async()=>{${program.code}\n;return ${TRACER}=>${entry ?? ""}(${TRACER})}`;
  // Safari gives no lines in the stack of evaluated code, so this is a script with an address.
  address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  Reflect.get(self, "importScripts")(address);
  const running = Reflect.get(tracer, "main")();
  running.catch(() => {});
  await finish();
  const call = await running;
  if (!entry) return null;
  tracer.start(program.functions);
  environment.output = "";
  const result = await call(n);
  if (result === undefined || typeof result === "boolean") return null;
  return show(result?.next ? [...result] : result).slice(0, LIMITS.outputMegabytes * 1e6);
}

serve(async () => async (request) => {
  const environment = new Environment(request);
  const tracer = new Tracer();
  const { value, stop } = await execute(request, environment, tracer).then(
    (value) => ({ value, stop: null }),
    (error) => ({ value: null, stop: stopOf(error) }),
  );
  const { output, readInput, readArgument } = environment;
  const { calls, totals, isOn } = tracer;
  return { output, value, readInput, readArgument, stop, calls, totals, isCut: !isOn };
});
