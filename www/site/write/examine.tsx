import type { Host } from "../../element/mode.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import type { Stop } from "../../engine/modules/trace.ts";
import { noReport, type Result } from "./result.ts";
import { runEverySize } from "./run/find-way.ts";
import { type Program, SIZES } from "./run/trial.ts";
import { stopSentence } from "./sentences.ts";
import { SizesResult } from "./sizes-result.tsx";
import { words } from "./words.ts";

/** For a program that gets no verdict, since it cannot run here at all. */
export function obstacleResult(host: Host, stop: Stop): Result {
  return {
    report: noReport(),
    marks: { fault: [stop.line, stop.line] },
    verdict: () => (
      <>
        <p class="title">{words(host.lang).headlines.notJudged}</p>
        <p class="reason">{stopSentence(stop, host.lang)}</p>
      </>
    ),
  };
}

/** Judges a program at every size. */
export async function examineSizes(host: Host, program: Program) {
  const { n } = host.view;
  const outcome = await runEverySize(
    program,
    n >= 1 && n <= MAX_SIZE ? n : SIZES[SIZES.length - 1],
  );
  if ("obstacle" in outcome) return obstacleResult(host, outcome.obstacle);
  const { way } = outcome.trial;
  return new SizesResult(
    host,
    outcome,
    way.kind === "call" ? program.runner.callOf(way.entry, "N") : "",
  );
}
