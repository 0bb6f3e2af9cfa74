// An author's own program: their `<pre>`, with the `lines` and `names` attributes.

import { words } from "./words.js";

/** @import { Language } from "../../../ui/language.js" */
/** @import { Line } from "./listing.js" */

const ROLES = [
  "goal",
  "solution",
  "loop",
  "choose",
  "check",
  "recurse",
  "undo",
  "column",
  "diagonal",
  "antidiagonal",
];
const VARIABLES = ["n", "row", "col", "board", "solutions", "r"];
const MOST_LINES = 500;

/** What highlighters add that is not code: line numbers and copy buttons. */
const NOT_CODE = 'button, [aria-hidden="true"], .ln, .lnt, .lineno, .gutter, .hljs-ln-numbers';

/** Highlighters end a line with a newline, a `<br>`, or an element for each line. @param {Node} node @returns {string} */
function textOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(NOT_CODE)) return "";
  if (node.localName === "br") return "\n";
  const text = [...node.childNodes].map(textOf).join("");
  return node.matches("div, tr, li, p") && !text.endsWith("\n") ? `${text}\n` : text;
}

/** @param {string} text @returns {[key: string, value: string, entry: string][]} */
const entriesIn = (text) =>
  (
    text
      .replace(/\s*([:,])\s*/g, "$1")
      .replace(/,(?=\w+:)/g, " ")
      .match(/\S+/g) ?? []
  ).map((entry) => {
    const [key, ...value] = entry.split(":");
    return [key.toLowerCase(), value.join(":"), entry];
  });

/**
 * Each line's tags are its roles. What is wrong is left out, and gets a message.
 * @param {Element | null} pre @param {string} attribute @param {Language} lang
 * @returns {{ lines: Line[] | null, problems: string[] }}
 */
export function readOwnListing(pre, attribute, lang) {
  const say = words(lang).problems;
  const code = pre
    ? textOf(pre)
        .replace(/^\s*\n|\s+$/g, "")
        .replaceAll("\u00a0", " ")
    : "";
  if (!code) return { lines: null, problems: [say.noListing] };
  /** @type {Line[]} */
  const lines = code.split("\n").map((text) => ({ pieces: [{ text }], tags: [] }));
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
  return { lines, problems };
}

/** @param {string | null} attribute @param {Language} lang */
export function readNames(attribute, lang) {
  const entries = entriesIn(attribute ?? "");
  const known = entries.filter(([key, name]) => VARIABLES.includes(key) && name);
  return {
    names: Object.fromEntries(known.map(([key, name]) => [key, name])),
    problems: entries
      .filter((entry) => !known.includes(entry))
      .map(([, , entry]) => words(lang).problems.notName(entry, VARIABLES)),
  };
}

/**
 * The role whose line a moment lights, and those that the program has passed on its way there.
 * Where the listing lacks a role, the next in its list stands in.
 * @param {import("../../../engine/types.js").Moment} moment @param {Line[]} lines @param {boolean} choosesFirst
 */
export function rolesAt({ step, done }, lines, choosesFirst) {
  if (!step || (done && step.kind !== "solution")) return { lit: [], passed: [] };
  const written = choosesFirst ? ["choose"] : [];
  const [wanted, passed] = {
    place: [choosesFirst ? ["recurse", "choose"] : ["choose", "recurse"], ["check", ...written]],
    reject: [["check", "loop"], written],
    remove: [["undo", "loop", "recurse"], []],
    solution: [["solution", "goal"], ["goal"]],
    move: [["choose"], []],
  }[step.kind];
  const lit = wanted.filter((role) => lines.some(({ tags }) => tags.includes(role))).slice(0, 1);
  return { lit, passed };
}
