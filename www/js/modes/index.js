import { viewKind } from "../element/settings.js";
import { Compare } from "./compare.js";
import { Count } from "./count.js";
import { Gallery } from "./gallery.js";
import { Large } from "./large.js";
import { Play } from "./play.js";
import { Watch } from "./watch.js";

/**
 * @param {import("../element/settings.js").Settings} settings
 * @returns {new (host: import("./mode.js").Host) => import("./mode.js").Mode}
 */
export function modeFor(settings) {
  return {
    watch: Watch,
    compare: Compare,
    solutions: Gallery,
    count: Count,
    play: Play,
    large: Large,
  }[viewKind(settings)];
}
