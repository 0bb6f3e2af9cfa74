import { workings } from "../../board/margins.ts";
import { anyText, flag, oneOf } from "../../element/attributes.ts";
import { findListing } from "../../element/listing.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import { registerMode } from "../../element/registry.ts";
import { PANELS, TABS, type Values } from "../../element/view.ts";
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
    // Panels that are asked for by name may be stacked, and print cannot wait for their code.
    const named = view.panels === PANELS ? [] : view.panels;
    const tabs = [openTab(own), (own.lines ?? own.names) !== null && "code", ...named];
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
  layout({ lines, panels }, element) {
    const isAlone = lines !== null && !panels.includes("output") && !panels.includes("tree");
    const pre = isAlone && findListing(element).pre;
    if (!pre) return {};
    // A short listing gets a short box. On a phone a line wraps after about 40 characters.
    const rows = pre.textContent.split(/.{40}|\n/).length + pre.querySelectorAll("br").length;
    return { sideHeight: Math.min(140 + 18 * rows, 480) };
  },
  hasSteps: true,
  hasStepFigures: true,
  autoplays: true,
});
