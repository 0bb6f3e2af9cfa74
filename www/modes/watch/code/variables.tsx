import { capabilitiesOf } from "../../../engine/search.ts";
import type { Moment } from "../../../engine/types.ts";
import { useElement } from "../../../ui/context.ts";
import type { Host } from "../index.ts";
import type { Program } from "./program.ts";
import { type Value, valuesAt } from "./values.ts";
import { words } from "./words.ts";

const CALLS_SHOWN = 5;

const group = (name: string, title: string, values: string[]) => (
  <div class={name}>
    <dt>{title}</dt>
    {values.map((value) => (
      <dd>{value}</dd>
    ))}
  </div>
);

const listed = (values: Value[]) =>
  values.map(([name, value]) => `${name} = ${value ?? "_"}`).join(", ");

interface Props {
  moment: Moment;
  view: Host["view"];
  program: Program;
}

/** The program's variables and its call stack. */
export function Variables({ moment, view, program }: Props) {
  const { isOwn } = program;
  const say = words(useElement().lang);
  const { globals, locals, board, calls } = valuesAt(moment, view, program);
  const values = [listed(globals), listed(locals), `${board.name} = [${board.entries.join(" ")}]`];
  const frames = calls.map((call) => {
    const known = call.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
    return (isOwn ? known : ["solve", ...known]).join(" ");
  });
  const hidden = frames.length - CALLS_SHOWN;
  const stack = hidden > 0 ? [`… +${hidden + 1}`, ...frames.slice(hidden + 1)] : frames;
  return (
    <dl class="live">
      {group("variables", view.base && !isOwn ? say.fromZero : say.variables, values)}
      {capabilitiesOf(view.strategy).hasTree &&
        group("stack", say.stack, stack.length ? stack.reverse() : ["_"])}
    </dl>
  );
}
