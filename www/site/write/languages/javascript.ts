import { javascriptLanguage } from "@codemirror/lang-javascript";
import worker from "../../../../build/program/javascript.js";
import { Sandbox, stoppedRun } from "../run/sandbox.ts";
import { type Entry, callOf as plainCallOf } from "../source/entries.ts";
import { jobOf, TRACER } from "../worker/job.ts";
import type { LanguageModule, Runner } from "./index.ts";
import { instrument } from "./instrument-javascript.ts";

let sandbox: Sandbox | undefined;

function callOf(entry: Entry, n: string) {
  if (entry.owner && entry.isStatic) return `${entry.owner.name}.${entry.name}(${n})`;
  return `${entry.owner ? "new " : ""}${plainCallOf(entry, n)}`;
}

/**
 * Each run gets a new worker, whose script begins with the program. So it starts clean, its errors
 * have their own line numbers, and nothing has to be evaluated, which a content policy may forbid.
 */
const run: Runner["run"] = async (request, { signal }) => {
  const { source, call } = request;
  let code: string;
  try {
    code = instrument(source.code, source.recursive);
  } catch (error) {
    const { loc, message } = error as SyntaxError & { loc?: { line: number } };
    return stoppedRun("syntax", message.replace(/ \(.*\)$/, ""), loc?.line);
  }
  const entry = call ? `${TRACER}Size=>${callOf(call.entry, `${TRACER}Size`)}` : "null";
  const program = `self.${TRACER}Main=async()=>{${code}\n;return ${entry}};`;
  if (!sandbox || sandbox.isClosed) sandbox = new Sandbox();
  await sandbox.start([program, worker], {}, signal);
  return sandbox.run({ ...jobOf(request), lines: code.split("\n").length }, signal);
};

export default { syntax: javascriptLanguage, runner: { callOf, run } } satisfies LanguageModule;
