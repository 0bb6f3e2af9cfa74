// The `marks`, `notes` and `probe` attributes.

import { words as elementWords } from "../../element/words.ts";
import { includes, upTo } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { lineBetween, readSquares } from "../../engine/writing.ts";
import type { Host } from "./index.ts";
import { words } from "./words.ts";

export type Mark = { colour: (typeof COLOURS)[number]; squares: Square[] };
export type Note = { square: Square; text: string };
type View = Pick<Host["view"], "n" | "queens" | "blocked" | "marks" | "notes" | "probe">;

export const COLOURS = ["green", "orange", "red", "blue", "grey"] as const;
/** Any more would not be legible on one square. */
const LONGEST_NOTE = 8;

const emptySquares = ({ n, queens }: View) =>
  upTo(n * n)
    .map((i): Square => [Math.floor(i / n), i % n])
    .filter((square) => !includes(queens, square));

const freeSquares = (view: View) =>
  emptySquares(view).filter(
    (square) =>
      !includes(view.blocked, square) && !view.queens.some((queen) => lineBetween(queen, square)),
  );

/** The empty square that is nearest the middle. */
function middleSquare(view: View) {
  const away = ([row, col]: Square) => Math.hypot(row - view.n / 2, col - view.n / 2);
  return emptySquares(view)
    .sort((a, b) => away(a) - away(b))
    .at(0);
}

/** Each `key: value` of a list with semicolons. The value is undefined where there is no colon. */
const entriesIn = (list: string | null) =>
  (list ?? "")
    .split(";")
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => {
      const [, key = entry, value] = entry.match(/^(.*?)\s*:\s*(.*)$/s) ?? [];
      return { entry, key, value: value as string | undefined };
    });

/** What is wrong is left out, and gets a message. */
export function readDrawing({ view, lang }: { view: View; lang: Host["lang"] }) {
  const say = words(lang);
  const problems: string[] = [];
  function squaresIn(attribute: string, text: string) {
    const named = readSquares(text.trim().toLowerCase(), view.n);
    if (named?.kind === "squares") return named.squares;
    problems.push(
      named
        ? elementWords(lang).offBoard(attribute, named.name, named.n)
        : say.notSquares(attribute, text),
    );
    return [];
  }

  const marks = entriesIn(view.marks).flatMap(({ entry, key, value }): Mark[] => {
    const colour = COLOURS.find((known) => known === key.toLowerCase().replace("gray", "grey"));
    if (!colour || value === undefined) {
      problems.push(say.notMark(entry, COLOURS));
      return [];
    }
    const names = value.replace(/\bfree\b,?/gi, "");
    const named = names.trim() || names === value ? squaresIn("marks", names) : [];
    const free = names === value ? [] : freeSquares(view);
    const squares = [...free.filter((square) => !includes(named, square)), ...named];
    return squares.length > 0 ? [{ colour, squares }] : [];
  });

  const notes = entriesIn(view.notes).flatMap(({ entry, key, value: text }): Note[] => {
    if (key && text && [...text].length <= LONGEST_NOTE)
      return squaresIn("notes", key).map((square) => ({ square, text }));
    problems.push(say.notNote(entry, LONGEST_NOTE));
    return [];
  });

  const [named, ...more] = view.probe ? squaresIn("probe", view.probe) : [];
  if (more.length > 0) problems.push(say.oneProbe);
  const probe = view.probe === null ? undefined : (named ?? middleSquare(view));
  return { marks, notes, probe, problems };
}
