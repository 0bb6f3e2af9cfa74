import { type Attribute, readSpan } from "../../element/attributes.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import type { Values } from "../../element/view.ts";
import { MAX_COUNT_SIZE } from "../../engine/limits.ts";
import { readWholeNumber } from "../../ui/numbers.ts";

const sizes: Attribute<[first: number, last: number] | null> = {
  initial: null,
  read: (text) => readSpan(text, (size) => readWholeNumber(size, 0, MAX_COUNT_SIZE)),
  allowed: (lang) =>
    lang === "ko"
      ? `0-4처럼 차례로 쓴 ${MAX_COUNT_SIZE} 이하의 두 크기`
      : `two sizes in order, up to ${MAX_COUNT_SIZE}, such as 0-4`,
  write: (ends) => ends.join("-"),
};

const attributes = { sizes };

export type Host = ModeHost<Values<typeof attributes>>;

registerMode({
  name: "count",
  importMode: () => import("./count.tsx"),
  attributes,
  panels: ["side"],

  layout: ({ sizes }) =>
    sizes ? { sideHeight: Math.min(70 + 28 * (sizes[1] - sizes[0]), 480) } : {},
  autoplays: true,
  ignoresSize: true,
});
