import { viewKind } from "../element/view.js";
import { Compare } from "./compare/compare.js";
import { Count } from "./count/count.js";
import { Large } from "./large/large.js";
import { Play } from "./play/play.js";
import { Solutions } from "./solutions/solutions.js";
import { Watch } from "./watch/watch.js";

/**
 * @param {import("../element/view.js").View} view
 * @returns {new (host: import("../element/mode.js").Host) => import("../element/mode.js").Mode}
 */
export function modeFor(view) {
  return {
    watch: Watch,
    compare: Compare,
    solutions: Solutions,
    count: Count,
    play: Play,
    large: Large,
  }[viewKind(view)];
}
