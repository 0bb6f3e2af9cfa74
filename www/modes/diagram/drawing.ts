// The `marks` and `probe` attributes.

import { words as elementWords } from "../../element/words.ts";
import { includes, upTo } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { readSquares } from "../../engine/writing.ts";
import type { Host } from "./index.ts";
import { words } from "./words.ts";

export type Mark = { colour: (typeof COLOURS)[number]; squares: Square[] };

export const COLOURS = ["green", "orange", "red", "blue", "grey"] as const;

/** The empty square that is nearest the middle. */
function middleSquare({ n, queens }: Host["view"]) {
  const away = ([row, col]: Square) => Math.hypot(row - n / 2, col - n / 2);
  return upTo(n * n)
    .map((i) => [Math.floor(i / n), i % n] as Square)
    .filter((square) => !includes(queens, square))
    .sort((a, b) => away(a) - away(b))
    .at(0);
}

/** What is wrong is left out, and gets a message. */
export function readDrawing({ view, lang }: Pick<Host, "view" | "lang">) {
  const say = words(lang);
  const problems: string[] = [];
  function squaresIn(attribute: string, text: string) {
    const named = readSquares(text.toLowerCase(), view.n);
    if (named?.kind === "squares") return named.squares;
    problems.push(
      named
        ? elementWords(lang).offBoard(attribute, named.name, named.n)
        : say.notSquares(attribute, text),
    );
    return [];
  }

  const groups = (view.marks ?? "").split(";").filter((group) => group.trim());
  const marks: Mark[] = groups.flatMap((group) => {
    const [, name, squares] = group.match(/^\s*(\w+)\s*:(.*)$/s) ?? [];
    const colour = COLOURS.find((known) => known === name?.toLowerCase().replace("gray", "grey"));
    if (colour) return [{ colour, squares: squaresIn("marks", squares.trim()) }];
    problems.push(say.notMark(group.trim(), COLOURS));
    return [];
  });

  const [named, ...more] = view.probe ? squaresIn("probe", view.probe) : [];
  if (more.length > 0) problems.push(say.oneProbe);
  const probe = view.probe === null ? undefined : (named ?? middleSquare(view));
  return { marks: marks.filter(({ squares }) => squares.length > 0), probe, problems };
}
