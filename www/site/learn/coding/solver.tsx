// Judges a lesson's solver as Write does, and then by what the lesson asks besides.

import type { Host } from "../../../element/mode.ts";
import { grouped } from "../../../ui/numbers.ts";
import { addStyles } from "../../../ui/styles.ts";
import { examineSizes } from "../../write/examine.tsx";
import type { Result } from "../../write/result.ts";
import { type Program, requestOf } from "../../write/run/trial.ts";
import { SizesResult } from "../../write/sizes-result.tsx";
import type { Exercise } from "../lessons.ts";
import { listing } from "../listings.ts";
import { words } from "../words.ts";
import css from "./steps.css";

addStyles(css);

const counted = new Map<string, number>();

/** Ours are run like the learner's, in the same language, so that a step means the same. */
async function stepsOfOurs(name: string, n: number, { source, runner, watcher }: Program) {
  const code = listing(name);
  if (!counted.has(code)) {
    const request = requestOf(source.withCode(code), { kind: "input" }, n);
    const { steps, stop } = JSON.parse(await runner.run(request, watcher));
    if (stop) throw new Error(stop.message || stop.kind);
    counted.set(code, steps);
  }
  return counted.get(code) as number;
}

function Steps({ title, rows }: { title: string; rows: [name: string, steps: number][] }) {
  const most = Math.max(...rows.map(([, steps]) => steps));
  return (
    <table class="steps">
      <caption class="note">{title}</caption>
      {rows.map(([name, steps]) => (
        <tr>
          <th scope="row">{name}</th>
          <td>{grouped(steps)}</td>
          <td>
            <i style={`width:${(100 * steps) / most}%`} />
          </td>
        </tr>
      ))}
    </table>
  );
}

export async function examineSolver(
  host: Host,
  program: Program,
  { rivals = [] }: Exercise,
): Promise<Result> {
  const result = await examineSizes(host, program);
  if (!(result instanceof SizesResult)) return result;
  const { n } = host.view;
  const { report, verdicts } = result;
  const size = verdicts.sizes.find((it) => it.n === n);
  const isCounted = report.correct && verdicts.sizes.length > 1;
  report.correct = false;
  if (!verdicts.passed || !size) return result;

  const ours: number[] = [];
  try {
    for (const name of rivals) ours.push(await stepsOfOurs(name, n, program));
  } catch (error) {
    result.dispose();
    throw error;
  }
  const most = Math.floor((ours[0] ?? Infinity) / 2);
  const searches = size.steps >= (size.report?.sizes[0].found ?? 0);
  report.correct = isCounted && searches && size.steps <= most;
  result.remark = () => {
    const say = words(host.lang);
    if (!isCounted || !searches)
      return <p class="warning">{isCounted ? say.needsSearch : say.needsCount}</p>;
    const rows = rivals.map((name, i): [string, number] => [say.steps.ours[name], ours[i]]);
    return (
      rows.length > 0 && (
        <>
          <p class={size.steps > most ? "warning" : "reason"}>
            {size.steps > most ? say.steps.tooMany(most) : say.steps.fewEnough(most)}
          </p>
          <Steps title={say.steps.title(n)} rows={[[say.steps.yours, size.steps], ...rows]} />
        </>
      )
    );
  };
  return result;
}
