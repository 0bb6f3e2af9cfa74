import { viewKind } from "../element/view.js";
import { Compare } from "./compare/compare.js";
import { Count } from "./count/count.js";
import { Large } from "./large/large.js";
import { Play } from "./play/play.js";
import { Gallery } from "./solutions/solutions.js";
import { Watch } from "./watch/watch.js";

/**
 * @param {import("../element/view.js").Settings} settings
 * @returns {new (host: import("../element/mode.js").Host) => import("../element/mode.js").Mode}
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
