import { upTo } from "../engine/squares.js";
import { h } from "../ui/h.js";

/** @import { Picture } from "../search/picture.js" */
/** @import { Text } from "../text/index.js" */

/**
 * The board as rows of cells, for screen readers and for input.
 * @param {Picture} picture
 * @param {Text} text
 * @param {(row: number, col: number) => import("../ui/h.js").Props} cellProps
 */
export function gridRows(
  { n, base, by, queens, blocked = [], free = [], shaded = [], notes = [] },
  text,
  cellProps,
) {
  /** @type {Map<string, string[]>} */
  const contents = new Map();
  const add = (/** @type {number[]} */ square, /** @type {string} */ word) =>
    contents.set(`${square}`, [...(contents.get(`${square}`) ?? []), word]);
  for (const { row, col } of queens) add([row, col], text.board.queen);
  for (const square of blocked) add(square, text.board.blocked);
  for (const square of free) add(square, text.board.free);
  for (const square of shaded) add(square, text.board.attacked);
  for (const note of notes) add(note.square, note.text);

  return upTo(n).map((y) => {
    const cells = upTo(n).map((x) => {
      const [row, col] = by === "column" ? [x, y] : [y, x];
      const words = [text.square(y + base, x + base), ...(contents.get(`${row},${col}`) ?? [])];
      return h("div", { "aria-label": words.join(", "), ...cellProps(row, col) });
    });
    return h("div", { role: "row" }, cells);
  });
}
