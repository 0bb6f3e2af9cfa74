// The `queens` and `blocked` attributes.

import { words as parseWords } from "../board/parse-words.js";
import { MAX_SIZE } from "../engine/limits.js";
import { read } from "../engine/notation.js";
import { readSquares } from "../engine/writing.js";
import { words } from "./words.js";

/** @import { Message } from "../ui/language.js" */
/** @typedef {import("../engine/types.js").Board} Position */

/** @param {string} name @param {string} written @param {number | undefined} size @returns {Position | Message} */
function readBoard(name, written, size) {
  const named = readSquares(written, size);
  if (named) return named;
  const outcome = read(written, { size });
  if ("cause" in outcome) return (lang) => `${name}: ${parseWords(lang).refused(outcome)}`;
  const [board] = outcome.boards;
  const n = size ?? Math.min(board.n, MAX_SIZE);
  if (board.n === n && outcome.boards.length === 1 && n <= MAX_SIZE) return board;
  return (lang) => words(lang).notThisBoard(name, Math.min(n, MAX_SIZE));
}

/**
 * Either attribute may hold any notation, and gives the size where `n` does not.
 * @param {{ queens: string | null, blocked: string | null }} attributes
 * @param {number | undefined} size
 * @returns {Partial<Position> | Message}
 */
export function readPosition(attributes, size) {
  /** @type {Partial<Position>} */
  const position = {};
  for (const [name, written] of Object.entries(attributes)) {
    if (!written || /^[\s[\]]*$/.test(written)) continue;
    const board = readBoard(name, written, position.n ?? size);
    if (typeof board === "function") return board;
    position.n = board.n;
    position.blocked = [
      ...(position.blocked ?? []),
      ...board.blocked,
      ...(name === "blocked" ? board.queens : []),
    ];
    if (name === "queens") position.queens = board.queens;
  }
  return position;
}
