import { capabilitiesOf } from "../../../engine/search.ts";
import type { Moment } from "../../../engine/types.ts";
import { boardArray } from "../../../player/picture.ts";
import { useElement } from "../../../ui/context.ts";
import { grouped } from "../../../ui/numbers.ts";
import type { Host } from "../index.ts";
import { callStack, plainText } from "./listing.ts";
import type { Program } from "./program.ts";
import { words } from "./words.ts";

const CALLS_SHOWN = 5;

const group = (name: string, title: string, values: string[]) => (
  <div class={`${name}`}>
    <dt>{title}</dt>
    {values.map((value) => (
      <dd>{value}</dd>
    ))}
  </div>
);

/** The program's variables and its call stack. */
export function Variables({
  moment,
  view,
  program,
}: {
  moment: Moment;
  view: Host["view"];
  program: Program;
}) {
  const { names, isOwn } = program;
  const hasInnerLoop = !isOwn && /board\[[rc]\] ==/.test(plainText(program.lines));
  const say = words(useElement().lang);
  const ours = view.by === "column" ? { row: "col", col: "row", r: "c" } : {};
  const {
    n = "N",
    row = "row",
    col = "col",
    r = "r",
    board = "board",
    solutions = "solutions",
  } = { ...ours, ...names } as Record<string, string>;
  // Our programs count from 0, and an author's as their board does.
  const shown = (value: number | null | undefined) =>
    value == null ? "_" : value + (isOwn ? view.base : 0);
  const calls = callStack(moment);
  const call = calls.at(-1);
  const attacker = moment.step?.kind === "reject" ? moment.conflicts[0].a[0] : null;
  const array = boardArray(moment, { ...view, choosesFirst: view.order === "choose-first" });
  const inner = hasInnerLoop || names.r ? `, ${r} = ${shown(attacker)}` : "";
  const values = [
    `${n} = ${moment.n}, ${solutions} = ${grouped(moment.solutions)}`,
    `${row} = ${shown(call?.row)}, ${col} = ${shown(call?.col)}${inner}`,
    `${board} = [${array.map(shown).join(" ")}]`,
  ];
  const frames = calls.map((call) => {
    const chosen = call.col === undefined ? "" : ` ${col}=${shown(call.col)}`;
    return `${isOwn ? "" : "solve "}${row}=${shown(call.row)}${chosen}`;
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
