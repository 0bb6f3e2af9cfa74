// What the board and its caption show of a report.

import { spritesOf } from "../../board/picture.js";
import { arrayOf, includes } from "../../engine/squares.js";
import { namesOf, transposed } from "../shared/exhibits.js";
import { verdictOf } from "../shared/report.js";
import { words } from "./words.js";

/** @import { Exhibit } from "../shared/exhibits.js" */
/** @import { Host } from "../../element/mode.js" */
/** @import { Report } from "../../engine/check.js" */
/** @import { Square } from "../../engine/types.js" */

/**
 * The board is numbered as the text is, with its array along the lines that the text goes by.
 * @param {Report | null} report @param {Exhibit | undefined} exhibit @param {Host} host
 * @returns {import("../../board/picture.js").Picture}
 */
export function pictureOf(report, exhibit, host) {
  const { view } = host;
  const board = exhibit ? exhibit.board : report?.first;
  const { n, queens = [], blocked = [] } = board ?? { n: view.n };
  const turned = report?.byColumn ? transposed : (/** @type {Square} */ square) => square;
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

/**
 * @param {import("../shared/paste.js").Status} status @param {Exhibit | undefined} exhibit
 * @param {import("../../ui/language.js").Language} lang
 */
export function captionOf(status, exhibit, lang) {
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

/** The word before a verdict, and its colour. @param {Report} report @param {import("../../ui/language.js").Language} lang */
export const headingOf = ({ standing }, lang) => ({
  tone: TONES[standing],
  label: words(lang).labels[standing],
});
