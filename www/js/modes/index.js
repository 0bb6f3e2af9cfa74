import { Compare } from "./compare.js";
import { Gallery } from "./gallery.js";
import { Watch } from "./watch.js";

/**
 * @param {import("../element/settings.js").Settings} settings
 * @returns {new (host: import("./mode.js").Host) => import("./mode.js").Mode}
 */
export function modeFor({ mode }) {
  return { watch: Watch, compare: Compare, solutions: Gallery }[mode];
}
