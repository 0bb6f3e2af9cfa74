// The numbers in a program that could be N.

import type { SyntaxNode } from "@lezer/common";
import { MAX_SIZE } from "../../../engine/limits.ts";
import { isSizeName } from "./entries.ts";
import type { Source } from "./source.ts";
import { ancestorsOf, childrenOf, isOneOf, nodesIn, targetOf } from "./syntax.ts";

/** Smaller numbers are in every program for other reasons. */
const LEAST_LIKELY = 4;

/** A number, with each place where it would have to change. */
export interface Constant {
  value: number;
  line: number;
  places: { from: number; to: number }[];
  /** Where a text that it prints names the size, as in "8 queens" or "8x8". */
  mentions: { from: number; to: number }[];
  /** The empty boards and rows of this size that are written out in full. */
  blanks: Blank[];
  /** Whether a name such as `N` or `size` says that it is the size of the board. */
  isNamed: boolean;
  /** Whether it is given to a variable or passed to a function, and is not part of a formula. */
  isGiven: boolean;
}

/** `rank` is 1 for a row, and 2 for a board. */
type Blank = { from: number; to: number; length: number; cell: string; rank: number };

const LISTS = ["ArrayExpression", "InitializerList"];

/** A list of like items, or a square list of such lists. */
function blankOf(source: Source, node: SyntaxNode): Blank | undefined {
  if (!isOneOf(node, ...LISTS)) return undefined;
  const items = childrenOf(node)
    .slice(1, -1)
    .filter((child) => child.name !== ",");
  const texts = new Set(items.map((item) => source.textOf(item).replace(/\s/g, "")));
  if (texts.size !== 1) return undefined;
  const own = { from: node.from, to: node.to, length: items.length };
  if (items[0].name !== node.name) return { ...own, cell: source.textOf(items[0]), rank: 1 };
  const row = blankOf(source, items[0]);
  return row?.rank === 1 && row.length === own.length ? { ...row, ...own, rank: 2 } : undefined;
}

function mentionsOf(source: Source, value: number) {
  const size = new RegExp(
    `\\b${value}(?=[- ]?(queen|퀸|[x×] ?\\d))|(?<=(\\d ?[x×]|\\bN ?=) ?)${value}\\b`,
    "gi",
  );
  return nodesIn(source.root)
    .filter((node) => isOneOf(node, "String", "FormatString"))
    .flatMap((node) =>
      [...source.textOf(node).matchAll(size)].map(({ index }) => node.from + index),
    )
    .map((from) => ({ from, to: from + `${value}`.length }));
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
  const blanks = nodesIn(source.root)
    .filter((node) => !isOneOf(node.parent, ...LISTS))
    .flatMap((node) => blankOf(source, node) ?? [])
    .filter(({ length }) => length >= LEAST_LIKELY);
  const constantOf = ({ value, from }: Literal, places: Literal[], isNamed: boolean) => ({
    value,
    line: source.lineAt(from),
    places: places.filter((it) => it.value === value),
    mentions: mentionsOf(source, value),
    blanks: blanks.filter(({ length }) => length === value),
    isNamed,
    isGiven: given.some((it) => it.value === value),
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

/** Every line keeps its number. */
export function withConstant(code: string, { places, mentions, blanks }: Constant, n: number) {
  const lists = blanks.map(({ from, to, cell, rank }) => {
    const breaks = code.slice(from, to).replace(/./g, "");
    const listOf = (item: string, gap = "") =>
      `${code[from]}${gap}${Array(n).fill(item)}${code[to - 1]}`;
    return { from, to, text: listOf(rank === 1 ? cell : listOf(cell), breaks) };
  });
  const isOutside = ({ from }: { from: number }) =>
    !lists.some((it) => it.from < from && from < it.to);
  // A number inside a formatted string may be both.
  const numbers = new Map([...places, ...mentions].map((place) => [place.from, place]));
  return [
    ...[...numbers.values()].filter(isOutside).map((place) => ({ ...place, text: `${n}` })),
    ...lists,
  ]
    .sort((a, b) => b.from - a.from)
    .reduce((whole, { from, to, text }) => whole.slice(0, from) + text + whole.slice(to), code);
}
