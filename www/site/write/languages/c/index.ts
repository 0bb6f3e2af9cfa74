import { cppLanguage } from "@codemirror/lang-cpp";
import worker from "../../../../../build/program/c.js";
import type { Dialect } from "../../clang/commands.ts";
import { COMPILERS } from "../../run/downloads.ts";
import { Runtime, type Watcher } from "../../run/runtime.ts";
import { stoppedRun } from "../../run/sandbox.ts";
import { callOf, entriesOf } from "../../source/entries.ts";
import { jobOf } from "../../worker/job.ts";
import type { LanguageModule, Request } from "../index.ts";
import { firstError, repairsFor } from "./diagnostics.ts";
import type { Tracing } from "./instrument.ts";
import { parse } from "./parser.ts";
import { hasMain, type Repairs, translate } from "./translate.ts";

const runtime = new Runtime(worker);

/** What one size of a Run has found out about compiling the program, for the others. */
type Plan = { repairs: Repairs; tracing: Tracing };
const plans = new WeakMap<Watcher, Plan>();

async function run(dialect: Dialect, request: Request, watcher: Watcher): Promise<string> {
  const { source, call } = request;
  // A file with no `main` does nothing until one of its functions is called.
  const hasStart = call || hasMain(source);
  if (!hasStart && entriesOf(source).length > 0) return "{}";
  const plan = plans.get(watcher) ?? { repairs: { renamed: [], preamble: [] }, tracing: "full" };
  plans.set(watcher, plan);

  async function attempt(tracing: Tracing): Promise<{ run: string; diagnostics?: string }> {
    const { code, tables } = translate(source, dialect, call?.entry, plan.repairs, tracing);
    const job = { ...jobOf(request), code, dialect, tables };
    const run = await runtime.run(job, COMPILERS[dialect], watcher);
    if (!run.startsWith('{"diagnostics":')) return { run };
    const { diagnostics } = JSON.parse(run);
    const repairs = repairsFor(diagnostics, source, dialect, plan.repairs);
    if (JSON.stringify(repairs) === JSON.stringify(plan.repairs)) return { run, diagnostics };
    plan.repairs = repairs;
    return attempt(tracing);
  }

  const traced = await attempt(plan.tracing);
  if (!traced.diagnostics)
    return hasStart ? traced.run : stoppedRun("compile", "undefined symbol: main");
  // Only the errors of the program as it was written are the learner's, but a huge array is not tried.
  const plain = traced.diagnostics.includes("a global array has over")
    ? traced
    : await attempt("none");
  if (plain.diagnostics) {
    const { kind, message, line } = firstError(plain.diagnostics, source);
    return stoppedRun(kind, message, line);
  }
  plan.tracing = plan.tracing === "full" ? "calls" : "none";
  return run(dialect, request, watcher);
}

export const languageOf = (dialect: Dialect): { default: LanguageModule } => ({
  default: {
    syntax: cppLanguage,
    parser: { parse },
    runner: { callOf, run: (request, watcher) => run(dialect, request, watcher) },
  },
});
