import { words as parseWords } from "../board/parse-words.ts";
import { MAX_SIZE } from "../engine/limits.ts";
import { parse } from "../engine/modules/read.ts";
import type { Board } from "../engine/types.ts";
import type { Message } from "../ui/language.ts";
import { words } from "./words.ts";

/** The one board in an attribute, or what is wrong with it. */
export function readBoard(name: string, text: string, size: number | undefined): Board | Message {
  let reading = parse(text, {}, size);
  // An attribute's numbers count from 0 unless they show otherwise.
  if ("cause" in reading && reading.cause.kind === "ambiguousBase")
    reading = parse(text, { base: 0 }, size);
  if ("cause" in reading) {
    const error = reading;
    return (lang) => `${name}: ${parseWords(lang).refused(error)}`;
  }
  const [board] = reading.boards;
  const n = size ?? Math.min(board.n, MAX_SIZE);
  if (board.n === n && reading.boards.length === 1 && n <= MAX_SIZE) return board;
  return (lang) => words(lang).notThisBoard(name, Math.min(n, MAX_SIZE));
}
