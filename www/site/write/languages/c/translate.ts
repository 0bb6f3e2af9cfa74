// Makes a learner's file into one that this compiler takes as their own compiler or judge does.

import MagicString from "magic-string";
import type { Dialect } from "../../clang/commands.ts";
import { callOf, type Entry } from "../../source/entries.ts";
import type { Source } from "../../source/source.ts";
import { declaratorOf, isName, nodesIn, parametersOf } from "../../source/syntax.ts";
import { instrument, type Tracing } from "./instrument.ts";

/** What the compiler's errors have shown to be needed. */
export interface Repairs {
  /** The program's own names that this library has too. */
  renamed: string[];
  /** Declarations to put before the program. */
  preamble: string[];
}

export const RENAMED = "_q_own_";

/** What LeetCode includes for a solution. */
const JUDGES_HEADERS = {
  c: ["stdio", "stdlib", "string", "stdbool", "stdint", "limits", "math"].map(
    (name) => `#include <${name}.h>`,
  ),
  cpp: ["using namespace std;"],
};

/** Each word of the code, and whatever holds a word that is not the program's own to rename. */
const WORDS =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#\s*include.*|\/\/.*|\/\*[\s\S]*?\*\/|std\s*::\s*\w+|(?:\.|->)\s*\w+\s*\(|\w+/g;

export const hasMain = (source: Source) =>
  nodesIn(source.root).some((node) => isName(node) && source.textOf(node) === "main");

export const definitionOf = (source: Source, name: string) =>
  source.all("function").find((part) => part.name === name)?.node;

function giveMainItsType(source: Source, text: MagicString) {
  const main = definitionOf(source, "main");
  const type = main?.getChild("PrimitiveType");
  if (type && source.textOf(type) === "void") text.update(type.from, type.to, "int");
  if (main && declaratorOf(main)?.from === main.from) text.appendLeft(main.from, "int ");
}

/** A `main` that calls an entry with each size that the worker gives it. */
function mainFor(source: Source, entry: Entry) {
  const definition = definitionOf(source, entry.name);
  const pointers = entry.isLeetCode && definition ? parametersOf(definition).slice(1) : [];
  const passed = ["_q_n", "&_q_count", "&_q_lengths"].slice(0, pointers.length + 1);
  const answer =
    pointers.length > 0
      ? `_q_int _q_count = 0, *_q_lengths; char ***_q_all = ${entry.name}(${passed}); _q_boards(_q_all, _q_count, _q_n);`
      : `_Q_ANSWER(${callOf(entry, "_q_n")})`;
  return `#undef main\nsigned main() { for (_q_int _q_n; (_q_n = _q_next_size());) { ${answer} } }`;
}

export function translate(
  source: Source,
  dialect: Dialect,
  entry: Entry | undefined,
  repairs: Repairs,
  tracing: Tracing,
) {
  const text = new MagicString(source.code);
  giveMainItsType(source, text);
  const tables = instrument(source, text, tracing);
  const lines = [
    ...(hasMain(source) ? [] : JUDGES_HEADERS[dialect]),
    ...repairs.preamble,
    entry ? "#define main _q_main" : "",
    "#line 1",
    text.toString(),
    "",
    entry ? mainFor(source, entry) : "",
  ];
  const rename = (word: string) => (repairs.renamed.includes(word) ? RENAMED + word : word);
  return { code: lines.join("\n").replace(WORDS, rename), tables };
}
