// The editor's grammar misreads a few common forms. It is given a text in which those are rewritten
// letter for letter, so every node keeps its place in the learner's own.

import { cppLanguage } from "@codemirror/lang-cpp";
import type { SyntaxNode, Tree } from "@lezer/common";
import { nodesIn, UNREAD } from "../../source/syntax.ts";

const MOST_FIELDS_MENDED = 20;

/** A macro that stands for the head of a loop becomes `for (i;;)`, with its first argument. */
function withPlainLoops(code: string) {
  const macros = [...code.matchAll(/#\s*define\s+(\w{3,})\(.*?\)\s*for\b/g)].map(
    ([, name]) => name,
  );
  return code.replace(
    /(?<!define\s+)\b(\w+)(\s*\(\s*\w+)\s*,(?:[^()\n]|\([^()\n]*\))+\)/g,
    (head, name, first) =>
      macros.includes(name)
        ? `${`${"for".padEnd(name.length)}${first};;`.padEnd(head.length - 1)})`
        : head,
  );
}

/** The first value of a field, as in `int a = 0, b;` and in `int a{};`. */
function unreadValueOf(node: SyntaxNode, code: string) {
  const last = node.lastChild;
  if (!last || !node.getChild("FieldIdentifier")) return undefined;
  if (node.name === "FunctionDefinition") return last;
  const from = last.prevSibling?.prevSibling?.to;
  return from && last.name === UNREAD && code[last.from] === ","
    ? { from, to: last.from }
    : undefined;
}

function withoutFieldValues(code: string, tries: number): Tree {
  const tree = cppLanguage.parser.parse(code);
  const [unread] = nodesIn(tree.topNode).flatMap((node) => unreadValueOf(node, code) ?? []);
  if (!unread || tries === 0) return tree;
  const { from, to } = unread;
  return withoutFieldValues(
    code.slice(0, from) + " ".repeat(to - from) + code.slice(to),
    tries - 1,
  );
}

/** In C, `try` is a name like any other, and Wirth's own for this search. */
export const parse = (code: string) =>
  withoutFieldValues(withPlainLoops(code).replace(/\btry(?=\s*\()/g, "tr_"), MOST_FIELDS_MENDED);
