import { readSpan } from "../../element/attributes.js";
import { registerMode } from "../../element/registry.js";
import { MAX_COUNT_SIZE } from "../../engine/limits.js";
import { readWholeNumber } from "../../ui/numbers.js";

/** @type {import("../../element/attributes.js").Attribute<[first: number, last: number] | null>} */
const sizes = {
  initial: null,
  read: (text) => readSpan(text, (size) => readWholeNumber(size, 0, MAX_COUNT_SIZE)),
  allowed: (lang) =>
    lang === "ko"
      ? `0-4처럼 차례로 쓴 ${MAX_COUNT_SIZE} 이하의 두 크기`
      : `two sizes in order, up to ${MAX_COUNT_SIZE}, such as 0-4`,
  write: (ends) => ends.join("-"),
};

const attributes = { sizes };

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

registerMode({
  name: "count",
  title: { en: "Count", ko: "개수 세기" },
  importMode: () => import("./count.js"),
  attributes,
  panels: ["side"],
  layout: ({ sizes }) =>
    sizes ? { sideHeight: Math.min(70 + 28 * (sizes[1] - sizes[0]), 480) } : {},
  autoplays: true,
  ignoresSize: true,
});
