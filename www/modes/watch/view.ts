// What Watch makes of the view: how its board looks, and which tabs it has.

import { PANELS, TABS } from "../../element/view.ts";
import { Part } from "../../engine/parts.ts";
import type { Look } from "../../player/picture.ts";
import type { Host } from "./index.ts";

/** How the board is drawn for an author's own program. */
export const lookOf = (view: Host["view"]): Look => ({
  ...view,
  arrayName: view.names?.match(/(?:^|[\s,])board:([^\s,]+)/i)?.[1],
  choosesFirst: view.order === "choose-first",
});

/** The panels that are fetched when they are first shown. */
export const LATE_PANELS = {
  code: new Part(() => import("./code/panel.tsx")),
  tree: new Part(() => import("../../player/tree/panel.tsx")),
};

/** The small boards of the solutions, which a search that has found none does not need. */
export const tiles = new Part(() => import("./tiles.tsx"));

/**
 * The open tab is the first in `panels`, so that a link restores it. Without `panels`, the code
 * comes first in a lecture, and where it is the author's own.
 */
export const openTab = ({ panels, lines }: Host["view"], isLecture = false) =>
  (lines !== null || isLecture) && `${panels}` === `${PANELS}`
    ? "code"
    : panels.flatMap((panel) => TABS.filter((tab) => tab === panel)).at(0);
