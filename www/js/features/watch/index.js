import { oneOf } from "../../element/attributes.js";
import { registerMode } from "../../element/registry.js";
import { TABS } from "../../element/view.js";
import { LATE_PANELS, openTab } from "./tabs.js";
import Watch from "./watch.js";

const attributes = {
  code: oneOf(/** @type {const} */ (["pseudocode", "c", "python", "javascript", "rust"])),
};

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

registerMode({
  name: "watch",
  title: { en: "Watch", ko: "탐색 보기" },
  // The default mode comes with the core.
  importMode: async () => ({ default: Watch }),
  partsFor(view) {
    const tab = openTab(view);
    return tab && tab !== "output" ? [LATE_PANELS[tab]] : [];
  },
  attributes,
  panels: ["array", ...TABS, "stats"],
  hasSteps: true,
  hasStepFigures: true,
  autoplays: true,
});
