// The `queens` and `blocked` attributes.

import { Part } from "../engine/parts.ts";
import type { Board } from "../engine/types.ts";
import { readSquares } from "../engine/writing.ts";
import type { Message } from "../ui/language.ts";
import { words } from "./words.ts";

/** Stands for an entry of an array that was assigned to a property, and is no square. */
export const NOT_A_SQUARE = "not-a-square";

/** Reads any notation. Squares by their names, as the element writes them, do without it. */
const reader = new Part(() => import("./read-board.ts"));

function readNames(
  attribute: string,
  text: string,
  size: number | undefined,
): Board | Message | undefined {
  const named = readSquares(text.toLowerCase(), size);
  if (named?.kind === "offBoard")
    return (lang) => words(lang).offBoard(attribute, named.name, named.n);
  return named && { n: named.n, queens: named.squares, blocked: [] };
}

/**
 * Either attribute may hold any notation, and gives the size where `n` does not.
 * @returns the position, or what is wrong with it, or the parts to load before it can be read
 */
export function readPosition(
  textOf: (name: string) => string | null,
  size: number | undefined,
): { position?: Partial<Board>; problem?: Message; parts?: Part<unknown>[] } {
  const position: Partial<Board> = {};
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
