import { type Attribute, readSpan } from "../../element/attributes.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import type { Values } from "../../element/view.ts";
import { words } from "../../element/words.ts";
import { MAX_COUNT_SIZE } from "../../engine/limits.ts";
import { readWholeNumber } from "../../ui/numbers.ts";
import { countPanels } from "./panels.ts";

const sizes: Attribute<[first: number, last: number] | null> = {
  initial: null,
  read: (text) => readSpan(text, (size) => readWholeNumber(size, 0, MAX_COUNT_SIZE)),
  allowed: (lang) => words(lang).twoSizes(MAX_COUNT_SIZE),
  write: (ends) => ends.join("-"),
};

const attributes = { sizes };

export type Host = ModeHost<Values<typeof attributes>>;

registerMode({
  name: "count",
  importMode: () => import("./count.tsx"),
  attributes,
  panels: ["table", "chart"],
  layout({ sizes, panels }) {
    const { table, chart } = countPanels(panels);
    const height = sizes ? Math.min(56 + 26 * (sizes[1] - sizes[0]), 480) : 480;
    return chart
      ? { side: table, sideHeight: height + 14 }
      : { stageHeight: height, hasSentence: !sizes };
  },
  autoplays: true,
  ignoresSize: true,
});
