// What the board and its caption show of a report.

import { type Picture, spritesOf } from "../../board/picture.ts";
import type { Host } from "../../element/mode.ts";
import type { Report } from "../../engine/check.ts";
import { arrayOf, includes } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import type { Language } from "../../ui/language.ts";
import { type Exhibit, namesOf, transposed } from "../shared/exhibits.ts";
import type { Status } from "../shared/paste.tsx";
import { verdictOf } from "../shared/report.tsx";
import { words } from "./words.ts";

/** The board is numbered as the text is, with its array along the lines that the text goes by. */
export function pictureOf(
  report: Report | null,
  exhibit: Exhibit | undefined,
  host: Host,
): Picture {
  const { view } = host;
  const board = exhibit ? exhibit.board : report?.first;
  const { n, queens = [], blocked = [] } = board ?? { n: view.n };
  const turned = report?.byColumn ? transposed : (square: Square) => square;
  const { conflict, square } = exhibit ?? {};
  const clash = conflict && board ? [turned(conflict.a), turned(conflict.b)] : [];
  const placed = queens.map(turned);
  const isArray = new Set(placed.map(([row]) => row)).size === placed.length;
  return {
    n,
    base: report ? namesOf(report, host).base : view.base,
    by: report?.byColumn ? "column" : "row",
    blocked: blocked.map(turned),
    queens: spritesOf(placed).map((queen) =>
      includes(clash, [queen.row, queen.col]) ? { ...queen, tone: "conflict" } : queen,
    ),
    links: clash.length > 0 ? [[clash[0], clash[1]]] : [],
    ring: square && { square: turned(square), tone: "conflict" },
    solved: !!board && !exhibit && report?.standing !== "wrong",
    array: view.panels.includes("array") && n > 0 && isArray ? arrayOf(n, placed) : undefined,
  };
}

export function captionOf(status: Status, exhibit: Exhibit | undefined, lang: Language) {
  const { labels, invite, checking } = words(lang);
  if (status.kind === "refused")
    return { tone: "check", label: labels.refused, sentence: status.message(lang) };
  if (status.kind !== "checked")
    return {
      tone: "start",
      label: labels.check,
      sentence: status.kind === "empty" ? invite : checking,
    };
  if (exhibit) return { tone: "check", label: labels[exhibit.kind], sentence: exhibit.sentence };
  return { ...headingOf(status.report, lang), sentence: verdictOf(status.report, lang) };
}

const TONES = { correct: "solution", partial: "start", wrong: "check" };

/** The word before a verdict, and its colour. */
export const headingOf = ({ standing }: Report, lang: Language) => ({
  tone: TONES[standing],
  label: words(lang).labels[standing],
});
