// The frame that every mode is shown in. Its size follows from the view alone, so it can be
// laid out before the element starts, and nothing shifts when it does.

import { h } from "../ui/h.js";
import { addStyles } from "../ui/styles.js";
import { button, keys } from "../ui/widgets.js";
import css from "./frame.css";
import { modeFor } from "./registry.js";
import { TABS } from "./view.js";
import { words } from "./words.js";

/** @import { View } from "./view.js" */

addStyles(css);

/** @param {View} view */
function layoutOf(view) {
  const { name, hasSteps, panels } = modeFor(view);
  const hasSide = panels.includes("side") || TABS.some((tab) => panels.includes(tab));
  return {
    name,
    rows: { none: 0, player: hasSteps ? 1 : 2, full: 2 }[view.controls],
    side: hasSide && TABS.some((tab) => view.panels.includes(tab)),
    stats: panels.includes("stats") && view.panels.includes("stats"),
  };
}

/** These words are not in words.ko.js, which may be the part that failed. */
const LOAD_FAILURE = {
  en: { message: "Part of this figure could not be loaded.", retry: "Try again" },
  ko: { message: "이 그림의 일부를 불러오지 못했습니다.", retry: "다시 시도" },
};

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
 * @param {import("../ui/language.js").Language} parts.lang
 * @param {Partial<import("./mode.js").Slots> | null} parts.slots null until the element has started
 * @param {import("../ui/h.js").Child} parts.sizePicker
 * @param {{ label: string, go: () => void } | null} parts.wayBack to the mode that the reader came from
 * @param {string[]} parts.problems with the attributes
 * @param {(() => void) | null} parts.retry set while some code has failed to load
 * @param {string} parts.warning about what the reader just did
 * @param {string} parts.spoken
 */
export function frame({
  view,
  lang,
  slots,
  sizePicker,
  wayBack,
  problems,
  retry,
  warning,
  spoken,
}) {
  const layout = layoutOf(view);
  const { stage, caption, controls = [], stats, side, keys: stageKeys } = slots ?? {};
  const backButton = wayBack && button(wayBack.label, wayBack.go);
  const rows = Array.from({ length: layout.rows }, (_, i) =>
    h("div.row", {}, i === 0 && sizePicker, controls[i], i === layout.rows - 1 && backButton),
  );
  const counters = layout.stats && h("div.stats", {}, stats);
  const focusable = stageKeys && {
    tabindex: 0,
    role: "group",
    "aria-label": words(lang).name,
    onkeydown: keys(stageKeys),
  };
  return h(
    `div.root.${view.theme}`,
    { lang, onkeydown: keepControlKeys },
    h(
      `div.frame.${layout.name}`,
      {
        class: [layout.side && "with-side", !slots && "waiting"].filter(Boolean).join(" "),
        style: `--rows:${layout.rows}`,
      },
      (problems.length > 0 || retry) &&
        h(
          "div.problems",
          { role: "alert" },
          problems.map((problem) => h("p", {}, problem)),
          retry &&
            h("p", {}, LOAD_FAILURE[lang].message, " ", button(LOAD_FAILURE[lang].retry, retry)),
        ),
      h(
        "div.main",
        { onkeydown: slots?.onKey },
        h("div.stage", { ...focusable }, slots ? stage : h("div.fallback", {}, h("slot"))),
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
    ),
  );
}
