import { boardKey } from "../board/key.js";
import { capabilitiesOf } from "../engine/search.js";
import { arrayOf, includes, upTo } from "../engine/squares.js";
import { words } from "./words.js";

/** @import { Picture } from "../board/picture.js" */
/** @import { Moment, Square } from "../engine/types.js" */
/** @import { Tone } from "../ui/palette.js" */

/** @typedef {Pick<import("../element/view.js").View, "base" | "by" | "panels" | "strategy" | "queens" | "blocked"> & { arrayName?: string, choosesFirst?: boolean }} Look */

/** @param {Moment} moment @returns {Partial<Picture>} */
function lastStep({ step, done }) {
  if (!step) return {};
  if (step?.kind === "solution") return { solved: true };
  if (done && step.kind === "remove") return {};
  /** @type {Square} */
  const square = [step.row, step.col];
  if (step.kind !== "reject")
    return { ring: { square, tone: step.kind === "remove" ? "muted" : "accent" } };
  return { ring: { square, tone: "conflict" }, refused: square };
}

/**
 * What each strategy looks at, beyond the queens. Most see the free squares.
 * @param {Moment} moment @param {string} strategy @param {import("../ui/language.js").Language} lang
 * @returns {Partial<Picture>}
 */
function knowledge({ n, free, choices, masks, flags, attacks, queens }, strategy, lang) {
  if (attacks) {
    const notes = attacks.map((count, i) => ({
      square: /** @type {Square} */ ([Math.floor(i / n), i % n]),
      text: `${count}`,
      tone: /** @type {Tone} */ (count ? "muted" : "free"),
    }));
    return { notes: notes.filter(({ square }) => !includes(queens, square)) };
  }
  const { countsChoices, usesMasks } = capabilitiesOf(strategy);
  return {
    free,
    deadRows: upTo(n).filter((row) => choices[row] === 0),
    choices: countsChoices ? { label: words(lang).choices, counts: choices } : undefined,
    flags: flags ?? undefined,
    masks: usesMasks ? { bits: masks ?? [], shift: 0 } : undefined,
  };
}

/** A program that chooses first has written the square that it goes on to refuse. @param {Moment} moment @param {Look} look */
export function boardArray({ n, queens, step }, { choosesFirst }) {
  const array = arrayOf(n, queens);
  if (choosesFirst && step?.kind === "reject") array[step.row] = step.col;
  return array;
}

/** @param {Moment} moment @param {Look} look @param {import("../ui/language.js").Language} lang @returns {Picture} */
export function pictureOf(moment, look, lang) {
  const { base, by, panels, strategy, queens: given, blocked, arrayName } = look;
  const { n, queens, attacks, step, done } = moment;
  /** @param {Square} queen @returns {Tone | undefined} */
  const toneOf = (queen) => {
    if (attacks?.[queen[0] * n + queen[1]]) return "conflict";
    return includes(given, queen) ? "accent" : undefined;
  };
  return {
    n,
    base,
    by,
    blocked,
    queens: queens.map((queen) => ({
      row: queen[0],
      col: queen[1],
      presence: 1,
      tone: toneOf(queen),
    })),
    row: done ? null : step && step.kind !== "solution" ? step.row : null,
    array: panels.includes("array") && n > 0 ? boardArray(moment, look) : undefined,
    arrayName,
    ...knowledge(moment, strategy, lang),
    ...lastStep(moment),
    links: moment.conflicts.map(({ a, b }) => [a, b]),
  };
}

/** The marks that some searches can put on their boards. @param {string[]} strategies @param {Look} look @param {import("../ui/language.js").Language} lang */
export function keyOf(strategies, { queens, blocked }, lang) {
  const all = strategies.map(capabilitiesOf);
  const any = (/** @type {keyof typeof all[0]} */ capability) => all.some((can) => can[capability]);
  return boardKey(
    [
      any("keepsToFreeSquares") && "free",
      "latest",
      any("rejects") && "refused",
      any("keepsToFreeSquares") && "deadRow",
      any("usesFlags") && "flags",
      any("usesMasks") && "masks",
      all.some((can) => !can.hasTree) && "attackers",
      blocked.length > 0 && "blocked",
      queens.length > 0 && "given",
    ],
    lang,
  );
}
