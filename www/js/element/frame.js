// The frame that every mode is shown in. Its size follows from the view alone, so it can be
// laid out before the element starts, and nothing shifts when it does.

import { h } from "../ui/h.js";
import { addStyles } from "../ui/styles.js";
import { keys } from "../ui/widgets.js";
import css from "./frame.css";
import { TABS, viewKind } from "./view.js";

/** @import { View } from "./view.js" */

addStyles(css);

/** @param {View} view */
function layoutOf(view) {
  const { panels, controls } = view;
  const mode = viewKind(view);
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
 * @param {object} parts
 * @param {View} parts.view
 * @param {string} parts.lang
 * @param {string} parts.name
 * @param {import("./mode.js").Slots | null} parts.slots null until the element has started
 * @param {import("../ui/h.js").Child} [parts.sizePicker]
 * @param {string[]} parts.problems with the attributes
 * @param {string} parts.warning about what the reader just did
 * @param {string} parts.spoken
 */
export function frame({ view, lang, name, slots, sizePicker, problems, warning, spoken }) {
  const layout = layoutOf(view);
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
    `div.root.${view.theme}`,
    { lang, onkeydown: keepControlKeys },
    h(
      `div.frame.${viewKind(view)}`,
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
