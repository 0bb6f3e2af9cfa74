// The frame that every mode is shown in. Its size follows from the settings alone, so it can be
// laid out before the element starts, and nothing shifts when it does.

import { h } from "../ui/h.js";
import { keys } from "../ui/widgets.js";
import { TABS, viewKind } from "./view.js";

/** @import { Settings } from "./view.js" */

/** @param {Settings} settings */
function layoutOf(settings) {
  const { panels, controls } = settings;
  const mode = viewKind(settings);
  const steps = mode === "watch" || mode === "compare";
  return {
    rows: controls === "none" ? 0 : controls === "player" && steps ? 1 : 2,
    side: mode !== "large" && TABS.some((tab) => panels.includes(tab)),
    stats: mode === "watch" && panels.includes("stats"),
  };
}

/** Keys that a focused control uses, and that some hosts would turn their pages on. */
const NAVIGATION_KEYS = /^(Arrow|Page|Home$|End$)/;

/** @param {KeyboardEvent} event */
function keepControlKeys(event) {
  const { localName } = /** @type {Element} */ (event.target);
  const types = /input|textarea|select/.test(localName) && !event.ctrlKey && !event.metaKey;
  const isUsed = event.key.length === 1 || NAVIGATION_KEYS.test(event.key);
  if (isUsed && (types || localName === "pre" || (localName === "button" && event.key === " ")))
    event.stopPropagation();
}

/**
 * @param {object} view
 * @param {Settings} view.settings
 * @param {string} view.lang
 * @param {string} view.name
 * @param {import("./mode.js").Slots | null} view.slots null until the element has started
 * @param {import("../ui/h.js").Child} [view.sizePicker]
 * @param {string[]} view.problems with the attributes
 * @param {string} view.warning about what the reader just did
 * @param {string} view.spoken
 */
export function frame({ settings, lang, name, slots, sizePicker, problems, warning, spoken }) {
  const layout = layoutOf(settings);
  const { stage, caption, controls = [], stats, side, keys: stageKeys } = slots ?? {};
  const rows = Array.from({ length: layout.rows }, (_, i) =>
    h("div.row", {}, i === 0 && sizePicker, controls[i]),
  );
  const counters = layout.stats && h("div.stats", {}, stats);
  const focusable = stageKeys && {
    tabindex: 0,
    role: "group",
    "aria-label": name,
    onkeydown: keys(stageKeys),
  };
  return h(
    `div.root.${settings.theme}`,
    { lang, onkeydown: keepControlKeys },
    h(
      `div.frame.${viewKind(settings)}`,
      {
        class: [layout.side && "with-side", !slots && "waiting"].filter(Boolean).join(" "),
        style: `--rows:${layout.rows}`,
      },
      problems.length > 0 &&
        h(
          "div.problems",
          { role: "alert" },
          problems.map((problem) => h("p", {}, problem)),
        ),
      h(
        "div.main",
        { onkeydown: slots?.onKey },
        h("div.stage", { ...focusable }, stage),
        h(
          "div.caption",
          {},
          caption &&
            !warning &&
            h(
              "p",
              {},
              h(`b.phase.${caption.tone}`, {}, caption.label),
              " ",
              h("span.sentence", {}, caption.sentence),
            ),
          warning && h("p.warning", { role: "alert" }, warning),
        ),
        h("div.controls", {}, rows),
        !layout.side && counters,
      ),
      layout.side && h("div.side", {}, counters, side),
      h("div.unseen", { role: "status" }, spoken),
      !slots && h("div.fallback", {}, h("slot")),
    ),
  );
}
