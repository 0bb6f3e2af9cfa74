import { pythonLanguage } from "@codemirror/lang-python";
import worker from "../../../../build/program/python.js";
import { Runtime } from "../run/runtime.ts";
import { callOf } from "../source/entries.ts";
import { jobOf } from "../worker/job.ts";
import type { LanguageModule } from "./index.ts";

const FILES = ["python" as const];
const runtime = new Runtime(worker);

export default {
  syntax: pythonLanguage,
  runner: {
    callOf,
    warmUp: () => runtime.warmUp(FILES),
    run(request, watcher) {
      const { source, call } = request;
      const job = { ...jobOf(request), code: source.code, call: call && callOf(call.entry, "_n") };
      return runtime.run(job, FILES, watcher);
    },
  },
} satisfies LanguageModule;
