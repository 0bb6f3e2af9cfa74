// The numbers in a program that could be N.

import type { SyntaxNode } from "@lezer/common";
import { MAX_SIZE } from "../../../engine/limits.ts";
import { isSizeName } from "./entries.ts";
import type { Source } from "./source.ts";
import { ancestorsOf, isOneOf, nodesIn, targetOf } from "./syntax.ts";

/** Smaller numbers are in every program for other reasons. */
const LEAST_LIKELY = 4;

/** A number, with each place where it would have to change. */
export interface Constant {
  value: number;
  line: number;
  places: { from: number; to: number }[];
  /** Whether a name such as `N` or `size` says that it is the size of the board. */
  isNamed: boolean;
}

function literalOf(source: Source, node: SyntaxNode) {
  const isMacro = node.name === "PreprocArg";
  const text = source.textOf(node);
  const digits = isMacro ? text.trim().replace(/^\((.*)\)$/, "$1") : text;
  const value = Number(digits);
  if (!/^\d+$/.test(digits) || value < 1 || value > MAX_SIZE) return [];
  const from = node.from + text.indexOf(digits);
  const ancestors = ancestorsOf(node);
  const isList = isOneOf(node.parent, "ArgList", "ArgumentList");
  const callee = isList ? source.textOf(node.parent?.prevSibling).split(".").at(-1) : undefined;
  const isInTest = ancestors.some(
    (it) =>
      it.name === "AssertStatement" ||
      (it.name === "CallExpression" && /\b(assert|expect)/.test(source.textOf(it.firstChild))),
  );
  const name = source.textOf(isMacro ? node.prevSibling : targetOf(node));
  // `range(8)` and `Array(8)` are the language's own, and say nothing of what the number is for.
  const isArgument = !!callee && !["range", "Array"].includes(callee);
  return isInTest ? [] : [{ value, from, to: from + digits.length, name, isArgument }];
}

/** Best first. */
export function constantsOf(source: Source): Constant[] {
  const literals = nodesIn(source.root)
    .filter((node) => isOneOf(node, "Number", "PreprocArg"))
    .flatMap((node) => literalOf(source, node));
  type Literal = (typeof literals)[number];
  const constantOf = ({ value, from }: Literal, places: Literal[], isNamed: boolean) => ({
    value,
    line: source.lineAt(from),
    places: places.filter((it) => it.value === value),
    isNamed,
  });
  const likely = literals.filter(({ value }) => value >= LEAST_LIKELY);
  // A bare 8 in a loop beside `N = 8` is the program's own mistake, so that one stays.
  const given = likely.filter(({ name, isArgument }) => name || isArgument);
  const named = [...likely, ...literals.filter((it) => !likely.includes(it))]
    .filter(({ name }) => isSizeName(name))
    .map((it) => constantOf(it, it.value >= LEAST_LIKELY ? given : [it], true));
  const repeats = ({ value }: Literal) => likely.filter((it) => it.value === value).length;
  const weight = (it: Literal) => 100 * Number(given.includes(it)) + repeats(it);
  const others = likely
    .sort((a, b) => weight(b) - weight(a))
    .map((it) => constantOf(it, likely, false));
  const seen = new Set<number>();
  const all = [...named, ...others].filter(({ value }) => !seen.has(value) && seen.add(value));
  return all.slice(0, 3);
}

export function withConstant(code: string, { places }: Constant, n: number) {
  const lastFirst = [...places].sort((a, b) => b.from - a.from);
  return lastFirst.reduce((text, { from, to }) => text.slice(0, from) + n + text.slice(to), code);
}
