// Each language is one module, which is fetched when a program is in it.

import type { LRLanguage } from "@codemirror/language";
import { Part } from "../../../engine/parts.ts";
import type { Watcher } from "../run/runtime.ts";
import type { Entry } from "../source/entries.ts";
import type { Parser, Source } from "../source/source.ts";

export const LANGUAGES = {
  python: "Python",
  javascript: "JavaScript",
  c: "C",
  cpp: "C++",
  java: "Java",
};

export type ProgramLanguage = keyof typeof LANGUAGES;

/** One run of a program. */
export interface Request {
  source: Source;
  n: number;
  /** For standard input, where the program takes N from there. */
  input: string | null;
  isArgument: boolean;
  /** A function to call with N once the file has run, and the sizes to call it with before. */
  call: { entry: Entry; earlier: number[] } | null;
}

export interface Runner {
  /** Gives the JSON of a `Run`. The program could have written any of it. */
  run: (request: Request, watcher: Watcher) => Promise<string>;
  /** How the call of an entry is written. */
  callOf: (entry: Entry, n: string) => string;
  /** Starts to get what a run will need, if that is small enough to fetch unasked. */
  warmUp?: () => void;
}

export interface LanguageModule {
  syntax: LRLanguage;
  /** Where the editor's own will not do. */
  parser?: Parser;
  /** A language without one is replayed from a pasted log. */
  runner?: Runner;
}

export const languageParts: Record<ProgramLanguage, Part<{ default: LanguageModule }>> = {
  python: new Part(() => import("./python.ts")),
  javascript: new Part(() => import("./javascript.ts")),
  c: new Part(async () => (await import("./c/index.ts")).languageOf("c")),
  cpp: new Part(async () => (await import("./c/index.ts")).languageOf("cpp")),
  java: new Part(() => import("./java.ts")),
};

/** The first that matches is taken. No pattern looks past a line, so long texts stay quick. */
const SIGNS: [ProgramLanguage, RegExp][] = [
  ["java", /\bSystem\.out\b|^import java\.|\bpublic +(static|class|int|List)\b/m],
  ["cpp", /^# *include *<(?![\w/]+\.h>)|stdc\+\+|\bstd::|\busing namespace\b|\bvector<|^public:/m],
  ["cpp", /^(int|void|bool) \w+ *\(.*\w *& *\w|= *new (int|bool|char) *[[*]/m],
  ["c", /^# *include\b|^(int|void|bool|char)[ *]+\w+ *\(.*\) *\{?$/m],
  ["python", /^(def|elif|for|while|if|class)\b[^{\n]*: *(#.*)?$|^from \w+ import|^def \w+\(/m],
  ["javascript", /\b(function|const|let|var|console)\b|=>|[;{]$/m],
];

export function detectLanguage(code: string): ProgramLanguage {
  const lines = code.replace(/\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|'{3}[\s\S]*?'{3}/g, "").split("\n");
  const bare = lines
    .map((line) => line.trim().slice(0, 200))
    .filter((line) => line && !/^(\/\/|# (?!include))/.test(line))
    .join("\n");
  return SIGNS.find(([, sign]) => sign.test(bare))?.[0] ?? "python";
}
