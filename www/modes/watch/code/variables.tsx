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
  const { isOwn, hasSearch, searchName, testName } = program;
  const say = words(useElement().lang);
  const { globals, ofSearch, ofTest, board, calls } = valuesAt(moment, view, program);
  // An author's two functions may use the same name, so each variable stands after its function's.
  const areApart =
    isOwn && ofTest.length > 0 && hasSearch && (!testName || testName !== searchName);
  const inFunction = (name: string | undefined, values: Value[]) =>
    values.length > 0 && [name, listed(values)].filter(Boolean).join(": ");
  const values = [
    listed(globals),
    ...(areApart
      ? [
          inFunction(searchName ?? say.inSearch, ofSearch),
          inFunction(testName ?? say.inTest, ofTest),
        ]
      : [inFunction(searchName, [...ofSearch, ...ofTest])]),
    board.name && `${board.name} = [${board.entries.join(" ")}]`,
  ].filter((line): line is string => !!line);
  const frames = calls.map((call) => {
    const known = call.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
    return [isOwn ? searchName : "solve", ...known].filter(Boolean).join(" ");
  });
  const hidden = frames.length - CALLS_SHOWN;
  const stack = hidden > 0 ? [`… +${hidden + 1}`, ...frames.slice(hidden + 1)] : frames;
  return (
    <dl class="live">
      {values.length > 0 &&
        group("variables", view.base && !isOwn ? say.fromZero : say.variables, values)}
      {capabilitiesOf(view.strategy).hasTree &&
        (hasSearch || !isOwn) &&
        group("stack", say.stack, stack.length ? stack.reverse() : ["_"])}
    </dl>
  );
}
