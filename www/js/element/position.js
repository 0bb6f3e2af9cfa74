// The `queens` and `blocked` attributes.

import { Part } from "../engine/parts.js";
import { readSquares } from "../engine/writing.js";

/** @import { Board } from "../engine/types.js" */

/** Reads any notation. Squares by their names, as the element writes them, do without it. */
const reader = new Part(() => import("./read-board.js"));

/**
 * Either attribute may hold any notation, and gives the size where `n` does not.
 * @param {(name: string) => string | null} textOf
 * @param {number | undefined} size
 * @returns {{ position?: Partial<Board>, problem?: import("../ui/language.js").Message, parts?: Part<unknown>[] }}
 *   the position, or what is wrong with it, or the parts to load before it can be read
 */
export function readPosition(textOf, size) {
  /** @type {Partial<Board>} */
  const position = {};
  for (const name of ["queens", "blocked"]) {
    const text = textOf(name);
    if (!text || /^[\s[\]]*$/.test(text)) continue;
    const n = position.n ?? size;
    const board = readSquares(text, n) ?? reader.value?.readBoard(name, text, n);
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
