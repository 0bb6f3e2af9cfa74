import { PANELS, TABS } from "../../element/view.ts";
import { Part } from "../../engine/parts.ts";
import type { Host } from "./index.ts";

/** The panels that are fetched when their tab is first opened. */
export const LATE_PANELS = {
  code: new Part(() => import("./code/panel.ts")),
  tree: new Part(() => import("../../player/tree/panel.ts")),
};

/**
 * The open tab is the first in `panels`, so that a link restores it. Without `panels`, an author's
 * own code comes first.
 */
export const openTab = ({ panels, lines }: Host["view"]) =>
  lines !== null && `${panels}` === `${PANELS}`
    ? "code"
    : panels.flatMap((panel) => TABS.filter((tab) => tab === panel)).at(0);
