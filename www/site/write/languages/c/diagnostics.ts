// Reads what the compiler and the linker have printed.

import type { Stop } from "../../../../engine/modules/trace.ts";
import { type Dialect, PROGRAM } from "../../clang/commands.ts";
import type { Source } from "../../source/source.ts";
import { declaratorOf } from "../../source/syntax.ts";
import { definitionOf, RENAMED, type Repairs } from "./translate.ts";

const namesIn = (diagnostics: string, pattern: RegExp) =>
  [...diagnostics.matchAll(pattern)].map(([, name]) => name);

/** Each error is one that GCC, or the compiler of a judge, does not give. */
export function repairsFor(
  diagnostics: string,
  source: Source,
  dialect: Dialect,
  known: Repairs,
): Repairs {
  const clashes = [
    /error: (?:reference|call) to '(\w+)' is ambiguous/g,
    /error: redefinition of '(\w+)' as different kind of symbol/g,
    /error: (?:static declaration of|conflicting types for|redefinition of) '(\w+)'.*\n(?:In file.*\n)*\/(?:usr|include)/g,
  ].flatMap((pattern) => namesIn(diagnostics, pattern));
  const calledEarly = namesIn(diagnostics, /for '(\w+)'\n.*note: previous implicit declaration/g);
  const preamble = calledEarly.flatMap((name) => {
    const definition = definitionOf(source, name);
    const head = definition && source.code.slice(definition.from, declaratorOf(definition)?.from);
    return head ? `${head.replace(/\s+/g, " ")} ${name}();` : [];
  });
  // C23 and C++ have these words, and much that is written like C is compiled as C++.
  if (
    dialect === "c" &&
    /(unknown type name|undeclared identifier) '(bool|true|false)'/.test(diagnostics)
  )
    preamble.push("#include <stdbool.h>");
  const renamed = clashes.filter((name) => !name.startsWith(RENAMED));
  return {
    renamed: [...new Set([...known.renamed, ...renamed])],
    preamble: [...new Set([...known.preamble, ...preamble])],
  };
}

/** The first error, at the learner's own line even where the compiler meets it in a header. */
export function firstError(printed: string, source: Source): Stop {
  const diagnostics = printed.replaceAll(RENAMED, "");
  const index = Math.max(0, diagnostics.search(/^.*error: /m));
  const [, text = diagnostics] = /error: (.*)/.exec(diagnostics) ?? [];
  const message = text.slice(0, 300);
  const [, place] = new RegExp(`^${PROGRAM}:(\\d+):`, "m").exec(diagnostics.slice(index)) ?? [];
  const [, missing] = /undefined symbol: (?:.*::)?(\w+)/.exec(text) ?? [];
  const call = source.all("call").find(({ name }) => name === missing);
  const line = Math.min(
    Number(place ?? call?.lines[0] ?? 0),
    source.lineAt(source.code.trimEnd().length),
  );
  const [, header] = /^'(.+)' file not found/.exec(message) ?? [];
  if (header) return { kind: "needs", line, message: header };
  if (/memory too small/.test(message)) return { kind: "memory", line: 0, message };
  return {
    kind: "compile",
    line,
    message: message.replace(/^program\.o: |^static assertion .*: (?=a global)/, ""),
  };
}
