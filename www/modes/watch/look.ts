import type { Look } from "../../player/picture.ts";
import type { Host } from "./index.ts";

/** How the board is drawn for an author's own program. */
export const lookOf = (view: Host["view"]): Look => ({
  ...view,
  arrayName: view.names?.match(/(?:^|[\s,])board:([^\s,]+)/i)?.[1],
  choosesFirst: view.order === "choose-first",
});
