import { workings } from "../../board/margins.ts";
import { anyText, flag, oneOf } from "../../element/attributes.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import { TABS, type Values } from "../../element/view.ts";
import { DEFAULT_STRATEGY } from "../../engine/search.ts";
import { partsForMoments } from "../../player/playback.ts";
import { LATE_PANELS, openTab, tiles } from "./view.ts";
import Watch from "./watch.tsx";

const attributes = {
  code: oneOf(["pseudocode", "c", "cpp", "java", "python", "javascript", "rust"] as const),
  dots: flag,
  lines: anyText,
  names: anyText,
  order: oneOf(["check-first", "choose-first"] as const),
};

export type Host = ModeHost<Values<typeof attributes>>;

registerMode({
  name: "watch",
  // The default mode comes with the core.
  importMode: async () => ({ default: Watch }),
  partsFor(view) {
    const own = view as Host["view"];
    // The code panel reads `lines` and `names`, open or not.
    const tabs = [openTab(own), (own.lines ?? own.names) !== null && "code"];
    const panels = Object.entries(LATE_PANELS).filter(([tab]) => tabs.includes(tab));
    return [
      ...panels.map(([, part]) => part),
      // A later moment may have solutions, and print cannot wait for their code.
      ...((view.at ?? view.range) && view.panels.includes("output") ? [tiles] : []),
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
