// A verdict in words.

import { axesOf } from "../../board/axes.ts";
import { words as parseWords } from "../../board/parse-words.ts";
import type {
  ProgramVerdict,
  SearchSummary,
  SizeVerdict,
  Stop,
  Wrong,
} from "../../engine/modules/trace.ts";
import type { Conflict } from "../../engine/types.ts";
import { isRight, verdictOf } from "../../modes/shared/report.tsx";
import type { Language } from "../../ui/language.ts";
import { explain } from "./compiler-words.ts";
import type { Way } from "./run/trial.ts";
import { words } from "./words.ts";

/** A board is numbered as the program numbers it. */
export const labelsOf = ({ base, byColumn }: SearchSummary) => ({
  base,
  by: byColumn ? ("column" as const) : ("row" as const),
});

export function stopSentence({ kind, line, message }: Stop, lang: Language) {
  const say = words(lang);
  const sentence = say.stops[kind](message);
  return say.atLine(
    line,
    kind === "compile" ? `${explain(message, lang)}\n${sentence}`.trim() : sentence,
  );
}

export function headlineOf({ sizes, passed, isIdle }: ProgramVerdict, lang: Language) {
  const say = words(lang).headlines;
  const count = (grade: string) => sizes.filter(({ verdict }) => verdict === grade).length;
  const grade = (["wrong", "stopped", "unread"] as const).find(count) ?? "right";
  if (isIdle) return say.idle;
  if (sizes.length === 1) return say.only[grade](sizes[0].n);
  if (passed && count("right") === sizes.length) return say.allRight(sizes.length);
  return passed ? say.allTaken(count("right")) : say.some[grade](count(grade), sizes.length);
}

/** What became of one size. */
export function sizeSentence(size: SizeVerdict, { aim, sizes }: ProgramVerdict, lang: Language) {
  const say = words(lang).sizes;
  const { n, verdict, stop, overflow, report, refusal, isEmpty, isReturned } = size;
  if (verdict === "declined") return say.declined(n);
  if (stop?.kind === "overflow" && overflow) return say.atSize(n, words(lang).overflow(overflow));
  if (stop) return say.atSize(n, stopSentence(stop, lang));
  if (!report) {
    if (!refusal || isEmpty) return say.silent(n);
    // The reader's complaint is about its best guess, which need not be the form of the other sizes.
    const hasOtherBoards = sizes.some((it) => it.n >= 4 && it.report?.notation);
    return say.unread(n, hasOtherBoards ? "" : parseWords(lang).refused(refusal));
  }
  const own = report.sizes.find((it) => it.n === n) ?? report.sizes[0];
  const { found, expected } = own;
  const hasOthers = report.sizes.length > 1 || (isRight(own) && report.statedTotal === null);
  if (hasOthers && verdict === "wrong") return say.otherSizes(n);
  // "No solution" is read as a count of 0, but the program has printed no such number.
  if (isEmpty || (found === 0 && !/\b0\b/.test(size.text))) return say.none(n, expected ?? 0);
  if (verdict === "right" && !report.correct)
    return aim === "unique" ? say.unique(n, found) : say.first(n, found);
  if (!report.notation) return say.counted(n, found, expected ?? 0, isReturned);
  if (found === expected && report.correct) return say.listed(n, found);
  if (own.invalid + own.repeated > 0 || report.standing === "partial") return say.faulty(own);
  const sentence = verdictOf({ ...report, skipped: [] }, lang);
  return sentence.includes("N=") ? sentence : say.atSize(n, sentence);
}

export function wayOf(way: Way, call: string, lang: Language) {
  const say = words(lang).ways;
  if (way.kind === "call") return way.entry.isLeetCode ? say.leetCode(call) : say.call(call);
  if (way.kind === "constant") return say.constant(way.constant.value, way.constant.line);
  if (way.kind !== "input") return say[way.kind];
  if (way.isCase) return say.cases;
  return way.answer === undefined ? say.input : say.answered(way.answer);
}

export function attackClause(
  { a, line }: Conflict,
  axes: ReturnType<typeof axesOf>,
  lang: Language,
) {
  return words(lang).attack(axes.row(a[0]), line === "column" ? axes.colWord : null);
}

export function wrongSentence(wrong: Wrong, search: SearchSummary, lang: Language) {
  const axes = axesOf(lang, labelsOf(search));
  return words(lang).wrong[wrong.kind]({
    square: axes.square([wrong.row, wrong.col]),
    row: axes.row(wrong.row),
    attack: wrong.attack ? attackClause(wrong.attack, axes, lang) : "",
    variables: wrong.variables,
  });
}
