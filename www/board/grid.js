import { upTo } from "../engine/squares.js";
import { h } from "../ui/h.js";
import { words } from "./words.js";

/** @import { Picture } from "./picture.js" */

/**
 * The board as rows of cells, for screen readers and for input.
 * @param {Picture} picture
 * @param {import("../ui/language.js").Language} lang
 * @param {(row: number, col: number) => import("../ui/h.js").Props} cellProps
 */
export function gridRows(
  { n, base, by, queens, blocked = [], free = [], shaded = [], notes = [] },
  lang,
  cellProps,
) {
  /** @type {Map<string, string[]>} */
  const contents = new Map();
  const add = (/** @type {number[]} */ square, /** @type {string} */ word) =>
    contents.set(`${square}`, [...(contents.get(`${square}`) ?? []), word]);
  for (const { row, col } of queens) add([row, col], words(lang).queen);
  for (const square of blocked) add(square, words(lang).blocked);
  for (const square of free) add(square, words(lang).free);
  for (const square of shaded) add(square, words(lang).attacked);
  for (const note of notes) add(note.square, note.text);

  return upTo(n).map((y) => {
    const cells = upTo(n).map((x) => {
      const [row, col] = by === "column" ? [x, y] : [y, x];
      const label = [
        words(lang).square(y + base, x + base),
        ...(contents.get(`${row},${col}`) ?? []),
      ];
      return h("div", { "aria-label": label.join(", "), ...cellProps(row, col) });
    });
    return h("div", { role: "row" }, cells);
  });
}
