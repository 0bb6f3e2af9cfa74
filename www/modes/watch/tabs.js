import { PANELS, TABS } from "../../element/view.js";
import { Part } from "../../engine/parts.js";

/** The panels that are fetched when their tab is first opened. */
export const LATE_PANELS = {
  code: new Part(() => import("./code/panel.js")),
  tree: new Part(() => import("../../player/tree/panel.js")),
};

/**
 * The open tab is the first in `panels`, so that a link restores it. Without `panels`, an author's
 * own code comes first.
 * @param {import("./index.js").Host["view"]} view
 */
export const openTab = ({ panels, lines }) =>
  lines !== null && `${panels}` === `${PANELS}`
    ? "code"
    : panels.flatMap((panel) => TABS.filter((tab) => tab === panel)).at(0);
