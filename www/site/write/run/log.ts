// The search of a Java program, from lines that it is made to print. Each line names the program
// and its N, so a log is never judged for another.

import MagicString from "magic-string";
import { MAX_SIZE } from "../../../engine/limits.ts";
import type { Call, Run, Variable } from "../../../engine/modules/trace.ts";
import { LIMITS } from "../limits.ts";
import type { Source } from "../source/source.ts";
import { ancestorsOf, argumentsOf, childrenOf, nodesIn } from "../source/syntax.ts";

const ENTRY = /\[Q([0-9a-z]+) (\d+) (\d+) (\d+)\][ \t]*\r?\n?/g;
const STATEMENT = /System\.out\.println\("\[Q.*?"\]"\);/g;

/** A hash of a program, which neither its layout nor our line and its braces change. */
function tagOf(code: string) {
  let hash = 0;
  for (const letter of code.replace(STATEMENT, "").replace(/[\s{}]/g, ""))
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x1000193);
  return (hash >>> 8).toString(36);
}

/** The recursive call in a loop, and what the program calls N, the depth and the choice there. */
function siteOf(source: Source) {
  const loop = source.all("loop").findLast((it) => source.recursesIn(it));
  if (!loop) return undefined;
  const call = source.inside(loop, "call").find(({ name }) => source.recursive.includes(name));
  const [range] = source.inside(loop, "range");
  const choice = source.inside(range, "name").at(0)?.name;
  const comparison = nodesIn(loop.node).find((node) => node.name === "CompareOp")?.nextSibling;
  const bound = comparison?.name === "BinaryExpression" ? comparison.firstChild : comparison;
  const sums = (call ? argumentsOf(call.node).flat() : []).map(childrenOf);
  const depth = sums.find((parts) => parts.length === 3 && source.textOf(parts[2]) === "1")?.[0];
  const statement =
    call && ancestorsOf(call.node).find(({ name }) => /Statement$|^LocalVariable/.test(name));
  if (!call || !choice || !bound || !depth || !statement) return undefined;
  const names = { n: source.textOf(bound), depth: source.textOf(depth), choice };
  return { call, statement, names };
}

const USUAL_NAMES = { n: "n", depth: "row", choice: "col" };

/** The line that logs a choice, and the program with it in place if its place could be found. */
export function logging(source: Source) {
  const site = siteOf(source);
  const { n, depth, choice } = site?.names ?? USUAL_NAMES;
  const line = `System.out.println("[Q${tagOf(source.code)} " + ${n} + " " + ${depth} + " " + ${choice} + "]");`;
  if (source.code.search(STATEMENT) >= 0)
    return { line, program: source.code.replace(STATEMENT, line) };
  if (!site) return { line, program: null };
  const { from, to, parent } = site.statement;
  const text = new MagicString(source.code).appendLeft(from, `${line} `);
  // Without braces, an `if` would guard our line in place of the call.
  if (parent?.name !== "Block") text.prependLeft(from, "{ ").appendRight(to, " }");
  return { line, program: text.toString() };
}

/** The calls that would have made these choices. Null if they skip a row. */
function callsOf(choices: number[][], names: string[], line: number) {
  const variables: Variable[] = [];
  const plain = { function: 0, line, passes: 0, variables: [], arguments: [] };
  const calls: Call[] = [{ ...plain, parent: null }];
  const path = [0];
  for (const choice of choices.slice(0, LIMITS.tracedCalls)) {
    const depth = Math.abs(choice[0] - choices[0][0]);
    if (depth >= path.length) return null;
    const places = choice.map((value, i) => variables.push({ name: names[i], value }) - 1);
    path.length = depth + 1;
    path.push(calls.push({ ...plain, parent: path[depth], variables: places }) - 1);
  }
  return { calls, variables };
}

/** The run that a log stands for, or why it stands for none. */
export function readLog(log: string, source: Source) {
  const entries = [...log.matchAll(ENTRY)];
  const n = Number(entries[0]?.[2]);
  if (entries.length === 0) return "noLog";
  const tag = tagOf(source.code);
  if (entries.some((entry) => entry[1] !== tag)) return "staleLog";
  if (entries.some((entry) => Number(entry[2]) !== n) || n < 1 || n > MAX_SIZE) return "mixedLog";

  const site = siteOf(source);
  const { depth, choice } = site?.names ?? USUAL_NAMES;
  const line = site?.call.lines[0] ?? 0;
  const choices = entries.map((entry) => [Number(entry[3]), Number(entry[4])]);
  // In a line that was filled in by hand, a search by column has its depth second.
  const search =
    callsOf(choices, [depth, choice], line) ??
    callsOf(
      choices.map(([row, col]) => [col, row]),
      [choice, depth],
      line,
    );
  const run: Run = {
    // A line that was printed straight after a board still ends that board's last row.
    output: log.replace(ENTRY, (...match) => (/[^\n]/.test(log[match[5] - 1] ?? "") ? "\n" : "")),
    steps: choices.length,
    functions: [{ name: site?.call.name ?? "", calls: choices.length + 1 }],
    isCut: choices.length > LIMITS.tracedCalls,
    ...search,
  };
  return { n, run: JSON.stringify(run) };
}
