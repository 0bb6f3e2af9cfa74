// The result of a run, in words.

import { words as parseWords } from "../../board/parse-words.ts";
import type { Host } from "../../element/mode.ts";
import { exhibitsOf } from "../../modes/shared/exhibits.ts";
import { notesOf, patternsOf, verdictOf } from "../../modes/shared/report.tsx";
import { strategyText } from "../../player/strategies.ts";
import { type Child, h } from "../../ui/h.ts";
import type { Language } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";
import { fallsShort, type Result, type Trial } from "./judge.ts";
import { LIMITS } from "./limits.ts";
import { words } from "./words.ts";

const OUTPUT_SHOWN = 2000;
const TITLE_CLASSES = { correct: "right", partial: null, wrong: "fault" };

export function headlineOf(
  { outcome: { stop }, report, refusal, isSilent, n }: Trial,
  lang: Language,
) {
  const say = words(lang);
  if (stop) return say.atLine(stop.line, say.stops[stop.kind](stop.message));
  if (!report) return say.unreadable(refusal ? parseWords(lang).refused(refusal) : "");
  if (isSilent) return say.silent(n, report.sizes[0].expected ?? 0);
  const sentence = verdictOf(report, lang);
  return sentence.includes("N=") || report.sizes.length > 1 ? sentence : `N=${n}: ${sentence}`;
}

function wayOf({ way, n }: Trial, lang: Language) {
  const say = words(lang).ways;
  if (way.kind === "call") return say.call(`${way.entry}(${n})`);
  if (way.kind === "constant") return say.constant(way.constant.value, way.constant.line);
  return say[way.kind](n);
}

/** What the output alone points to. */
export function explanationsOf({ asked: { report, verdict }, shown }: Result, host: Host) {
  if (!report || !fallsShort(verdict)) return [];
  const exhibits = exhibitsOf(report, host);
  const mistakes = exhibits.filter(({ kind }) => kind === "mistake");
  return mistakes.length > 0 || shown.wrong || verdict !== "wrong"
    ? mistakes
    : exhibits.slice(0, 1);
}

function replayNotes({ track, outcome, verdict, wrong }: Trial, lang: Language) {
  const say = words(lang).notes;
  if (!track) return [!outcome.stop && say.noReplay];
  return [
    verdict === "wrong" && !wrong && say.noWrongChoice,
    outcome.isCut && say.cut(LIMITS.tracedCalls),
    !outcome.isCut && outcome.stop && say.soFar,
    track.search.hidesLastRow && !outcome.stop && !wrong && say.hidesLastRow,
  ];
}

function effort({ track, outcome: { totals } }: Trial, ours: [string, number][], lang: Language) {
  const own = track ? totals[track.search.reading.func] : 0;
  if (!own || ours.length === 0) return null;
  const say = words(lang);
  const rows = [
    [say.yours, own],
    ...ours.map(([name, calls]) => [strategyText(lang, name).name, calls]),
  ];
  return h(
    "div.effort",
    {},
    h("p.note", {}, say.calls),
    h(
      "dl",
      {},
      rows.map(([name, calls]) =>
        h("div", {}, h("dt", {}, name), h("dd", {}, grouped(Number(calls)))),
      ),
    ),
  );
}

export function verdictView(
  result: Result,
  { ours, wrongMoment, offer }: { ours: [string, number][]; wrongMoment: Child; offer: Child },
  host: Host,
) {
  const { asked, shown } = result;
  const { lang } = host;
  const say = words(lang);
  const { output, value, stop } = asked.outcome;
  const printed = value ?? output;
  const isRight = asked.verdict === "right" || asked.verdict === "findsOne";
  const standing = asked.report?.standing ?? "wrong";
  const hasSize = !stop || (stop.kind !== "syntax" && asked.way.kind !== "none");
  const notes = [hasSize && wayOf(asked, lang), ...replayNotes(shown, lang)];
  return [
    h("p.title", { class: TITLE_CLASSES[standing] }, headlineOf(asked, lang)),
    shown !== asked &&
      h("p", {}, say.smallest[standing === "partial" ? standing : "wrong"](shown.n)),
    wrongMoment,
    ...explanationsOf(result, host).map(({ title, text }) => h("p", {}, `${title} ${text}`)),
    ...(asked.report && !shown.wrong && !isRight ? patternsOf(asked.report, host) : []),
    isRight && effort(asked, ours, lang),
    h("p.note", {}, notes.filter(Boolean).join(" "), offer && [" ", offer]),
    ...(asked.report ? notesOf({ ...asked.report, skipped: [] }, lang) : []),
    printed !== "" &&
      h(
        "details",
        {},
        h("summary", {}, value === null ? say.printed : say.returned),
        h(
          "pre",
          {},
          printed.length > OUTPUT_SHOWN ? `${printed.slice(0, OUTPUT_SHOWN)}\n…` : printed,
        ),
      ),
  ];
}
