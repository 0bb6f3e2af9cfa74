// A report in words.

import { words as notationWords } from "../../board/notation-words.ts";
import type { Pattern, Report } from "../../engine/check.ts";
import { MAX_SIZE } from "../../engine/limits.ts";
import { Button } from "../../ui/button.tsx";
import type { Language } from "../../ui/language.ts";
import { type Exhibit, namesOf } from "./exhibits.ts";
import { words } from "./words.ts";

export type Context = Parameters<typeof namesOf>[1];

const MOST_LINES_NAMED = 6;

export const boardsIn = ({ notation, sizes }: Report) =>
  notation ? sizes.reduce((sum, { found }) => sum + found, 0) : 0;

export const isRight = ({ found, expected, invalid, repeated }: Report["sizes"][number]) =>
  found === expected && invalid + repeated === 0;

/** The verdict, in a sentence. */
export function verdictOf(report: Report, lang: Language) {
  const say = words(lang);
  const { notation, sizes, standing, statedTotal } = report;
  const [size] = sizes;
  if (!notation) return say.counted(size.found, size.n, size.expected ?? 0);
  if (standing === "correct") return isRight(size) ? say.allCorrect : say.sample(size);
  if (sizes.length > 1) return say.someSizes(sizes.filter(isRight).length, sizes.length);
  if (standing === "partial") return say.partial(size);
  return hasOnlyWrongTotal(report) ? say.wrongTotal(statedTotal ?? 0, size) : say.faults(size);
}

const hasOnlyWrongTotal = ({ standing, statedTotal, sizes: [size] }: Report) =>
  standing === "wrong" &&
  statedTotal !== null &&
  size.found > 0 &&
  size.invalid + size.repeated === 0;

export function readAs(report: Report, lang: Language) {
  const { notation, base, byColumn, sizes } = report;
  const { notations, from, by } = notationWords(lang);
  if (!notation) return words(lang).readAsCount(sizes[0].n);
  const details = base === null ? [] : [from(base), by[byColumn ? "column" : "row"]];
  const found = sizes.filter(({ found }) => found > 0).map(({ n }) => n);
  return words(lang).readAs(boardsIn(report), found, notations[notation], details);
}

function patternOf(pattern: Pattern, report: Report, context: Context) {
  const say = words(context.lang).patterns;
  const names = namesOf(report, context);
  const n = report.sizes.find((size) => !isRight(size))?.n ?? 0;
  const sentence = () => {
    if (pattern.kind === "allSame") return say.allSame;
    if (pattern.kind === "oneLine") return say.oneLine(pattern.line);
    if (pattern.kind === "oneRow") return say.oneRow(names.row(pattern.row, n));
    if (pattern.kind === "multiple") return say.multiple(pattern.times);
    if (pattern.kind === "otherSize") return say.otherSize(pattern.n);
    const [row, col] = pattern.square;
    const endsLast = row === n - 1 && col === n - 1 && !report.byColumn;
    return endsLast ? say.endsLast : say.missingShare(names.square(pattern.square, n));
  };
  return report.sizes.length > 1 ? `N=${n}: ${sentence()}` : sentence();
}

export const patternsOf = (report: Report, context: Context) =>
  report.patterns.map((pattern) => <p>{patternOf(pattern, report, context)}</p>);

/** What limits the report, and what it left out. */
export function notesOf(report: Report, lang: Language) {
  const say = words(lang);
  const { sizes, skipped, statedTotal } = report;
  const boards = boardsIn(report);
  const uncounted = sizes.find(({ expected }) => expected === null);
  const isInVerdict = report.correct || hasOnlyWrongTotal(report);
  const notes = [
    statedTotal !== null &&
      statedTotal !== boards &&
      !isInVerdict &&
      say.statedTotal(statedTotal, boards),
    sizes.some(({ n }) => n > MAX_SIZE) && say.notDrawn(MAX_SIZE),
    uncounted && boards > 1 && say.notCompared(uncounted.n),
    skipped.length > 0 && say.skipped(skipped.slice(0, MOST_LINES_NAMED), skipped.length),
  ];
  return notes.map((note) => note && <p class="note">{note}</p>);
}

export function summaryOf(report: Report, context: Context) {
  const { lang } = context;
  const say = words(lang);
  const { sizes, candidates, tellingSize } = report;
  const ofSize = (size: Report["sizes"][number]) => (
    <p>{`N=${size.n}: ${isRight(size) ? say.allOf(size.found) : say.faults(size)}`}</p>
  );
  return (
    <>
      <p class="note">{readAs(report, lang)}</p>
      <p class="title">{verdictOf(report, lang)}</p>
      {sizes.length > 1 ? sizes.map(ofSize) : []}
      {patternsOf(report, context)}
      {candidates.length > 1 && <p>{say.severalFit(candidates.length, tellingSize)}</p>}
      {notesOf(report, lang)}
    </>
  );
}

export const exhibitList = (exhibits: Exhibit[], current: number, show: (place: number) => void) =>
  exhibits.map(({ kind, title, text }, place) => (
    <button type="button" aria-current={place === current || undefined} onClick={() => show(place)}>
      {kind === "mistake" ? (
        <>
          <b>{title}</b> <small>{text}</small>
        </>
      ) : (
        `${title} ${text}`
      )}
    </button>
  ));

/** The way to the findings that are not listed. */
export function pager(
  { report, page }: { report: Report; page: number },
  turnTo: (page: number) => void,
  lang: Language,
) {
  const say = words(lang);
  return (
    report.pages > 1 && (
      <div class="options">
        <Button label={say.earlier} onPress={() => turnTo(page - 1)} isEnabled={page > 0} />
        <Button
          label={say.later}
          onPress={() => turnTo(page + 1)}
          isEnabled={page + 1 < report.pages}
        />
        <span class="note">{say.page(page + 1, report.pages)}</span>
      </div>
    )
  );
}
