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
  const reading = read(text, { size });
  if ("cause" in reading) return (lang) => `${name}: ${parseWords(lang).refused(reading)}`;
  const [board] = reading.boards;
  const n = size ?? Math.min(board.n, MAX_SIZE);
  if (board.n === n && reading.boards.length === 1 && n <= MAX_SIZE) return board;
  return (lang) => words(lang).notThisBoard(name, Math.min(n, MAX_SIZE));
}
