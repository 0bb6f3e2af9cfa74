// An author's own program: their `<pre>`, with the `lines` and `names` attributes.

import type { Moment } from "../../../engine/types.ts";
import type { Language } from "../../../ui/language.ts";
import { clausesOf, LINES_OF_ATTACK } from "./clauses.ts";
import { functionAt, hasName } from "./functions.ts";
import { type Line, type Piece, plainText } from "./listing.ts";
import { words } from "./words.ts";

const ROLES = [
  "goal",
  "solution",
  "loop",
  "choose",
  "check",
  "recurse",
  "undo",
  ...LINES_OF_ATTACK,
];
const VARIABLES = ["n", "row", "col", "board", "solutions", "r"];
const MOST_LINES = 500;

/** What highlighters add that is not code: line numbers and copy buttons. */
const NOT_CODE =
  'button, [aria-hidden="true"], [style*="user-select"], .ln, .lnt, .lineno, .gutter, .hljs-ln-numbers';

/** Highlighters end a line with a newline, a `<br>`, or an element for each line. */
function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(NOT_CODE)) return "";
  if (node.localName === "br") return "\n";
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches("div, tr, li, p") && !text.endsWith("\n") ? `${text}\n` : text;
}

const entriesIn = (text: string): [key: string, value: string, entry: string][] =>
  (
    text
      .replace(/\s*([:,])\s*/g, "$1")
      .replace(/,(?=\w+:)/g, " ")
      .match(/\S+/g) ?? []
  ).map((entry) => {
    const [key, ...value] = entry.split(":");
    return [key.toLowerCase(), value.join(":"), entry];
  });

/** Where several tests share a line, each gets its own clause. Any other test is its whole line. */
function withClauses({ pieces: [{ text }], tags }: Line): Line {
  const tests = LINES_OF_ATTACK.filter((line) => tags.includes(line));
  const clauses = tests.length > 1 ? clausesOf(text) : [];
  const isTold = tests.every((test) => clauses.some(({ lines }) => lines.includes(test)));
  if (!isTold || clauses.length < 2) return { pieces: [{ text, refuses: tests }], tags };
  const pieces: Piece[] = clauses.flatMap(({ from, to, lines }, i) => [
    { text: text.slice(clauses[i - 1]?.to, from) },
    { text: text.slice(from, to), refuses: lines.filter((line) => tests.includes(line)) },
  ]);
  return { pieces: [...pieces, { text: text.slice(clauses.at(-1)?.to) }], tags };
}

/** Each line's tags are its roles. What is wrong is left out, and gets a message. */
export function readOwnListing(
  pre: Element | undefined,
  attribute: string,
  lang: Language,
): { lines: Line[] | null; problems: string[] } {
  const say = words(lang).problems;
  const code = pre
    ? textOf(pre)
        .replace(/^\s*\n|\s+$/g, "")
        .replaceAll("\u00a0", " ")
    : "";
  if (!code) return { lines: null, problems: [say.noListing] };
  const lines: Line[] = code.split(/\r?\n/).map((text) => ({ pieces: [{ text }], tags: [] }));
  if (lines.length > MOST_LINES) return { lines: null, problems: [say.tooLong(MOST_LINES)] };

  const problems = entriesIn(attribute).flatMap(([role, numbers, entry]) => {
    const spans = numbers.split(",").map((span) => span.match(/^(\d+)(?:[-\u2013](\d+))?$/) ?? []);
    const ends = spans.map(([, from, to = from]) => [Number(from), Number(to)]);
    if (!ROLES.includes(role) || !ends.every(([from, to]) => from >= 1 && from <= to)) {
      return [say.notRole(entry, ROLES)];
    }
    if (ends.some(([, to]) => to > lines.length)) return [say.pastEnd(entry, lines.length)];
    for (const line of ends.flatMap(([from, to]) => lines.slice(from - 1, to)))
      line.tags.push(role);
    return [];
  });
  return { lines: lines.map(withClauses), problems };
}

export function readNames(attribute: string | null, lang: Language) {
  const entries = entriesIn(attribute ?? "");
  const known = entries.filter(([key, name]) => VARIABLES.includes(key) && name);
  return {
    names: Object.fromEntries(known.map(([key, name]) => [key, name])),
    problems: entries
      .filter((entry) => !known.includes(entry))
      .map(([, , entry]) => words(lang).problems.notName(entry, VARIABLES)),
  };
}

/** The names of the variables that a listing has, and of the functions that they belong to. */
export function scopeOf(lines: Line[], given: Record<string, string>) {
  const texts = lines.map((line) => plainText([line]).trimEnd());
  const n = hasName(texts, "N") ? "N" : "n";
  const all = { n, row: "row", col: "col", board: "board", solutions: "solutions", ...given };
  // A board with two indices is a grid, and does not hold the columns that would be shown for it.
  const isGrid = (name: string) =>
    texts.some((text) =>
      [...text.matchAll(/(\w+)\[[^\]]*\]\s*\[/g)].some(([, array]) => array === name),
    );
  const placeOf = (roles: string[]) =>
    [...lines.keys()].find((place) => lines[place].tags.some((tag) => roles.includes(tag)));
  const inSearch = placeOf(["goal", "solution", "choose", "recurse", "undo"]);
  return {
    names: Object.fromEntries(
      Object.entries(all).filter(([, name]) => hasName(texts, name) && !isGrid(name)),
    ),
    hasSearch: inSearch !== undefined,
    searchName: functionAt(texts, inSearch ?? placeOf(ROLES)),
    testName: functionAt(texts, placeOf(LINES_OF_ATTACK)),
  };
}

/**
 * The role whose line a moment lights, and those that the program has passed on its way there.
 * Where the listing lacks a role, the next in its list stands in.
 */
export function rolesAt({ step, done, conflicts }: Moment, lines: Line[], choosesFirst: boolean) {
  if (!step || (done && step.kind !== "solution")) return { lit: [], passed: [] };
  const written = choosesFirst ? ["choose"] : [];
  const [wanted, passed] = {
    place: [choosesFirst ? ["recurse", "choose"] : ["choose", "recurse"], ["check", ...written]],
    reject: [["check", conflicts[0]?.line, "loop"], written],
    remove: [["undo", "loop", "recurse"], []],
    solution: [["solution", "goal"], ["goal"]],
    move: [["choose"], []],
  }[step.kind];
  const lit = wanted.filter((role) => lines.some(({ tags }) => tags.includes(role))).slice(0, 1);
  return { lit, passed };
}
