// The `queens` and `blocked` attributes.

import { Part } from "../engine/parts.js";
import { readSquares } from "../engine/writing.js";
import { words } from "./words.js";

/** @import { Board } from "../engine/types.js" */
/** @import { Message } from "../ui/language.js" */

/** Stands for an entry of an array that was assigned to a property, and is no square. */
export const NOT_A_SQUARE = "not-a-square";

/** Reads any notation. Squares by their names, as the element writes them, do without it. */
const reader = new Part(() => import("./read-board.js"));

/** @param {string} attribute @param {string} text @param {number | undefined} size @returns {Board | Message | undefined} */
function readNames(attribute, text, size) {
  const named = readSquares(text.toLowerCase(), size);
  if (named?.kind === "offBoard")
    return (lang) => words(lang).offBoard(attribute, named.name, named.n);
  return named && { n: named.n, queens: named.squares, blocked: [] };
}

/**
 * Either attribute may hold any notation, and gives the size where `n` does not.
 * @param {(name: string) => string | null} textOf
 * @param {number | undefined} size
 * @returns {{ position?: Partial<Board>, problem?: Message, parts?: Part<unknown>[] }}
 *   the position, or what is wrong with it, or the parts to load before it can be read
 */
export function readPosition(textOf, size) {
  /** @type {Partial<Board>} */
  const position = {};
  for (const name of ["queens", "blocked"]) {
    const text = textOf(name);
    if (!text || /^[\s[\]]*$/.test(text)) continue;
    if (text.includes(NOT_A_SQUARE)) return { problem: (lang) => words(lang).notSquares(name) };
    const n = position.n ?? size;
    const board = readNames(name, text, n) ?? reader.value?.readBoard(name, text, n);
    if (!board) return { parts: [reader] };
    if (typeof board === "function") return { problem: board };
    position.n = board.n;
    position.blocked = [
      ...(position.blocked ?? []),
      ...board.blocked,
      ...(name === "blocked" ? board.queens : []),
    ];
    if (name === "queens") position.queens = board.queens;
  }
  return { position };
}
