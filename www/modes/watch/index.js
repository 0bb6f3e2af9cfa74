import { workings } from "../../board/margins.js";
import { anyText, oneOf } from "../../element/attributes.js";
import { registerMode } from "../../element/registry.js";
import { TABS } from "../../element/view.js";
import { DEFAULT_STRATEGY } from "../../engine/search.js";
import { partsForMoments } from "../../player/moments.js";
import { LATE_PANELS, openTab } from "./tabs.js";
import Watch from "./watch.js";

const attributes = {
  code: oneOf(
    /** @type {const} */ (["pseudocode", "c", "cpp", "java", "python", "javascript", "rust"]),
  ),
  lines: anyText,
  names: anyText,
  order: oneOf(/** @type {const} */ (["check-first", "choose-first"])),
};

/** @typedef {import("../../element/mode.js").Host<import("../../element/view.js").Values<typeof attributes>>} Host */

registerMode({
  name: "watch",
  title: { en: "Watch", ko: "탐색 보기" },
  // The default mode comes with the core.
  importMode: async () => ({ default: Watch }),
  partsFor(view) {
    const own = /** @type {Host["view"]} */ (view);
    // The code panel reads `lines` and `names`, open or not.
    const tabs = [openTab(own), (own.lines ?? own.names) !== null && "code"];
    const panels = Object.entries(LATE_PANELS).filter(([tab]) => tabs.includes(tab));
    return [
      ...panels.map(([, part]) => part),
      ...partsForMoments(view),
      ...(view.strategy === DEFAULT_STRATEGY ? [] : [workings]),
    ];
  },
  attributes,
  panels: ["array", ...TABS, "stats"],
  hasSteps: true,
  hasStepFigures: true,
  autoplays: true,
});
