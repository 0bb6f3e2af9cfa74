// The `marks` and `probe` attributes.

import { words as elementWords } from "../../element/words.js";
import { includes, upTo } from "../../engine/squares.js";
import { readSquares } from "../../engine/writing.js";
import { words } from "./words.js";

/** @import { Square } from "../../engine/types.js" */
/** @typedef {{ colour: typeof COLOURS[number], squares: Square[] }} Mark */

export const COLOURS = /** @type {const} */ (["green", "orange", "red", "blue", "grey"]);

/** The empty square that is nearest the middle. @param {import("./index.js").Host["view"]} view */
function middleSquare({ n, queens }) {
  const away = (/** @type {Square} */ [row, col]) => Math.hypot(row - n / 2, col - n / 2);
  return upTo(n * n)
    .map((i) => /** @type {Square} */ ([Math.floor(i / n), i % n]))
    .filter((square) => !includes(queens, square))
    .sort((a, b) => away(a) - away(b))
    .at(0);
}

/** What is wrong is left out, and gets a message. @param {Pick<import("./index.js").Host, "view" | "lang">} host */
export function readDrawing({ view, lang }) {
  const say = words(lang);
  /** @type {string[]} */
  const problems = [];
  /** @param {string} attribute @param {string} text */
  function squaresIn(attribute, text) {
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
  /** @type {Mark[]} */
  const marks = groups.flatMap((group) => {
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
