import { registerMode } from "../../element/registry.js";
import { MAX_SIZE } from "../../engine/limits.js";

/** At its closest, the view is this many squares across. */
export const CLOSEST = 8;

/** The part of the board that is in view: `span` squares a side, from `row` and `col`. @typedef {[span: number, row: number, col: number]} Zoom */

/** Null shows the whole board. @type {import("../../element/attributes.js").Attribute<Zoom | null>} */
const zoom = {
  initial: null,
  read(text, { n }) {
    if (!/^[\d.]+ [\d.]+ [\d.]+$/.test(text)) return undefined;
    const [span, row, col] = text.split(" ").map(Number);
    return span >= CLOSEST && Math.max(row, col) <= n - span ? [span, row, col] : undefined;
  },
  allowed: (lang) =>
    lang === "ko"
      ? `판을 벗어나지 않는 너비(${CLOSEST} 이상), 행, 열의 세 수`
      : `a width from ${CLOSEST}, a row and a column that fit on the board`,
  write: (numbers) => numbers.join(" "),
  isOfMoment: true,
};

const attributes = { zoom };

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

registerMode({
  name: "large",
  importMode: () => import("./large.js"),
  attributes,
  panels: [],
  takesSize: (n) => n > MAX_SIZE,
});
