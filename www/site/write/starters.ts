// The programs to start from. Their comments are in both languages here, because a draft is told
// from a starter by its text, whichever language is on show.

import type { Language } from "../../ui/language.ts";
import type { ProgramLanguage } from "./languages/index.ts";
import fault from "./starters/fault.txt";
import skeletonC from "./starters/skeleton-c.txt";
import skeletonCpp from "./starters/skeleton-cpp.txt";
import skeletonJavascript from "./starters/skeleton-javascript.txt";
import skeletonPython from "./starters/skeleton-python.txt";
import solverJavascript from "./starters/solver-javascript.txt";
import solverPython from "./starters/solver-python.txt";

const COMMENTS: Record<Language, Record<string, string>> = {
  en: {
    board: "board[row] is the column of that row's queen.",
    safe: "Say whether no queen in the rows above attacks this square.",
    solve: "Count the ways to fill this row and all below it.",
  },
  ko: {
    board: "board[row]는 그 행의 퀸이 놓인 열입니다.",
    safe: "위쪽 행의 어떤 퀸도 이 칸을 공격하지 않는지 답하세요.",
    solve: "이 행부터 마지막 행까지 채우는 방법의 수를 세세요.",
  },
};

const SKELETONS: Partial<Record<ProgramLanguage, string>> = {
  python: skeletonPython,
  javascript: skeletonJavascript,
  c: skeletonC,
  cpp: skeletonCpp,
};

/** A listing with a sentence in place of each `{name}` in its comments. */
export const withComments = (code: string, lang: Language) =>
  code.replace(/(?<=(?:#|\/\/) )\{(\w+)\}/g, (own, name) =>
    Object.hasOwn(COMMENTS[lang], name) ? COMMENTS[lang][name] : own,
  );

export const startersOf = (language: ProgramLanguage, lang: Language) => ({
  skeleton: withComments(SKELETONS[language] ?? skeletonPython, lang),
  python: solverPython,
  javascript: solverJavascript,
  fault,
});

const skeletons = Object.values(SKELETONS).flatMap((code) => [
  withComments(code, "en"),
  withComments(code, "ko"),
]);

export const isSkeleton = (code: string) => skeletons.includes(code);
export const hasSkeleton = (language: ProgramLanguage) => language in SKELETONS;

export const ALL_STARTERS = [...skeletons, solverPython, solverJavascript, fault];
