import { words as parseWords } from "../board/parse-words.js";
import { MAX_SIZE } from "../engine/limits.js";
import { read } from "../engine/notation.js";
import { words } from "./words.js";

/**
 * The one board in an attribute, or what is wrong with it.
 * @param {string} name @param {string} text @param {number | undefined} size
 * @returns {import("../engine/types.js").Board | import("../ui/language.js").Message}
 */
export function readBoard(name, text, size) {
  let reading = read(text, { size });
  // An attribute's numbers count from 0 unless they show otherwise.
  if ("cause" in reading && reading.cause.kind === "ambiguousBase")
    reading = read(text, { size, base: 0 });
  if ("cause" in reading) {
    const error = reading;
    return (lang) => `${name}: ${parseWords(lang).refused(error)}`;
  }
  const [board] = reading.boards;
  const n = size ?? Math.min(board.n, MAX_SIZE);
  if (board.n === n && reading.boards.length === 1 && n <= MAX_SIZE) return board;
  return (lang) => words(lang).notThisBoard(name, Math.min(n, MAX_SIZE));
}
