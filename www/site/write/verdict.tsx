// The result of a run, in words.

import type { ComponentChildren } from "preact";
import { words as parseWords } from "../../board/parse-words.ts";
import type { Host } from "../../element/mode.ts";
import { exhibitsOf } from "../../modes/shared/exhibits.ts";
import { notesOf, patternsOf, verdictOf } from "../../modes/shared/report.tsx";
import { strategyText } from "../../player/strategies.ts";
import { classes } from "../../ui/classes.ts";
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
  return (
    <div class="effort">
      <p class="note">{say.calls}</p>
      <dl>
        {rows.map(([name, calls]) => (
          <div>
            <dt>{name}</dt>
            <dd>{grouped(Number(calls))}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function verdictView(
  result: Result,
  {
    ours,
    wrongMoment,
    offer,
  }: { ours: [string, number][]; wrongMoment: ComponentChildren; offer: ComponentChildren },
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
  return (
    <>
      <p class={classes("title", TITLE_CLASSES[standing])}>{headlineOf(asked, lang)}</p>
      {shown !== asked && (
        <p>{say.smallest[standing === "partial" ? standing : "wrong"](shown.n)}</p>
      )}
      {wrongMoment}
      {explanationsOf(result, host).map(({ title, text }) => (
        <p>{`${title} ${text}`}</p>
      ))}
      {asked.report && !shown.wrong && !isRight ? patternsOf(asked.report, host) : []}
      {isRight && effort(asked, ours, lang)}
      <p class="note">
        {notes.filter(Boolean).join(" ")}
        {offer && [" ", offer]}
      </p>
      {asked.report ? notesOf({ ...asked.report, skipped: [] }, lang) : []}
      {printed !== "" && (
        <details>
          <summary>{value === null ? say.printed : say.returned}</summary>
          <pre>
            {printed.length > OUTPUT_SHOWN ? `${printed.slice(0, OUTPUT_SHOWN)}\n…` : printed}
          </pre>
        </details>
      )}
    </>
  );
}
