// The worker that compiles and runs C and C++.

import type { Dialect } from "../../clang/commands.ts";
import type { Job } from "../job.ts";
import { serve } from "../serve.ts";
import { startCompiler } from "./compiler.ts";
import type { Tables } from "./hooks.ts";
import { execute } from "./process.ts";

export type CompiledJob = Job & { code: string; dialect: Dialect; tables: Tables };

serve<CompiledJob>(async (files) => {
  const compile = await startCompiler(files);
  return async (job) => {
    const program = await compile(job.code, job.dialect);
    if (typeof program !== "string") return async () => ({ run: await execute(program, job) });
    // The page reads the messages, since it may be able to mend what they are about.
    return () => ({ run: JSON.stringify({ diagnostics: program }) });
  };
});
