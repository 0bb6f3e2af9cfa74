// The result of a run, in words.

import { words as parseWords } from "../../board/parse-words.js";
import { exhibitsOf } from "../../modes/shared/exhibits.js";
import { notesOf, patternsOf, verdictOf } from "../../modes/shared/report.js";
import { strategyText } from "../../player/strategies.js";
import { h } from "../../ui/h.js";
import { grouped } from "../../ui/numbers.js";
import { fallsShort } from "./judge.js";
import { LIMITS } from "./limits.js";
import { words } from "./words.js";

/** @import { Result, Trial } from "./judge.js" */
/** @import { Language } from "../../ui/language.js" */

const OUTPUT_SHOWN = 2000;
const TITLE_CLASSES = { correct: "right", partial: null, wrong: "fault" };

/** @param {Trial} trial @param {Language} lang */
export function headlineOf({ outcome: { stop }, report, refusal, isSilent, n }, lang) {
  const say = words(lang);
  if (stop) return say.atLine(stop.line, say.stops[stop.kind](stop.message));
  if (!report) return say.unreadable(refusal ? parseWords(lang).refused(refusal) : "");
  if (isSilent) return say.silent(n, report.sizes[0].expected ?? 0);
  const sentence = verdictOf(report, lang);
  return sentence.includes("N=") || report.sizes.length > 1 ? sentence : `N=${n}: ${sentence}`;
}

/** @param {Trial} trial @param {Language} lang */
function wayOf({ way, n }, lang) {
  const say = words(lang).ways;
  if (way.kind === "call") return say.call(`${way.entry}(${n})`);
  if (way.kind === "constant") return say.constant(way.constant.value, way.constant.line);
  return say[way.kind](n);
}

/** What the output alone points to. @param {Result} result @param {import("../../element/mode.js").Host} host */
export function explanationsOf({ asked: { report, verdict }, shown }, host) {
  if (!report || !fallsShort(verdict)) return [];
  const exhibits = exhibitsOf(report, host);
  const mistakes = exhibits.filter(({ kind }) => kind === "mistake");
  return mistakes.length > 0 || shown.wrong || verdict !== "wrong"
    ? mistakes
    : exhibits.slice(0, 1);
}

/** @param {Trial} trial @param {Language} lang */
function replayNotes({ track, outcome, verdict, wrong }, lang) {
  const say = words(lang).notes;
  if (!track) return [!outcome.stop && say.noReplay];
  return [
    verdict === "wrong" && !wrong && say.noWrongChoice,
    outcome.isCut && say.cut(LIMITS.tracedCalls),
    !outcome.isCut && outcome.stop && say.soFar,
    track.search.hidesLastRow && !outcome.stop && !wrong && say.hidesLastRow,
  ];
}

/** @param {Trial} trial @param {[string, number][]} ours @param {Language} lang */
function effort({ track, outcome: { totals } }, ours, lang) {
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

/**
 * @param {Result} result
 * @param {{ ours: [string, number][], wrongMoment: import("../../ui/h.js").Child, offer: import("../../ui/h.js").Child }} extras
 * @param {import("../../element/mode.js").Host} host
 */
export function verdictView(result, { ours, wrongMoment, offer }, host) {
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
