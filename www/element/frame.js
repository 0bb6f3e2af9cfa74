// The frame that every mode is shown in. Its size follows from the view alone, so it can be
// laid out before the element starts, and nothing shifts when it does.

import { h } from "../ui/h.js";
import { addStyles } from "../ui/styles.js";
import { button, keys } from "../ui/widgets.js";
import { shownCaption } from "./caption.js";
import css from "./frame.css";
import fullScreen from "./full-screen.css";
import { modeFor } from "./registry.js";
import { TABS } from "./view.js";
import { words } from "./words.js";

/** @import { View } from "./view.js" */

addStyles(css);
addStyles(fullScreen);

/**
 * @typedef {object} Layout
 * @property {number} rows of controls
 * @property {boolean} picksSize
 * @property {boolean} side
 * @property {number} sideHeight in pixels, where it is below the board
 * @property {boolean} stats
 * @property {boolean} hasSentence of ours
 */

/** @param {View} view @returns {Layout} */
export function layoutOf(view) {
  const { hasSteps, ignoresSize, panels, layout } = modeFor(view);
  const hasSide = panels.includes("side") || TABS.some((tab) => panels.includes(tab));
  return {
    rows: { none: 0, player: hasSteps ? 1 : 2, full: 2 }[view.controls],
    picksSize: view.controls === "full" && !ignoresSize,
    side: hasSide && TABS.some((tab) => view.panels.includes(tab)),
    stats: panels.includes("stats") && view.panels.includes("stats"),
    sideHeight: 480,
    hasSentence: true,
    ...layout?.(view),
  };
}

/**
 * @param {View} view @param {Layout} layout
 * @param {import("./mode.js").Slots["caption"] | undefined} caption @param {string} warning
 */
function captionBox(view, { hasSentence }, caption, warning) {
  const authored = [view.caption, ...view.captions.map(({ text }) => text)].filter(Boolean);
  const hasOurs = hasSentence && view.caption === null;
  if (!hasOurs && authored.length === 0 && !warning) return null;
  const { label, tone, sentence } = caption ?? {};
  return h(
    "div.caption",
    { class: authored.length > 0 && "authored" },
    warning
      ? h("p.warning", { role: "alert" }, warning)
      : sentence &&
          h(
            "p",
            {},
            label && [h(`b.phase.${tone}`, {}, label), " "],
            h("span.sentence", {}, sentence),
          ),
    // Unseen, these keep room for the longest.
    authored.map((text) => h("i", { "data-text": text })),
  );
}

/** These words are not in words.ko.js, which may be the part that failed. */
const LOAD_FAILURE = {
  en: { message: "Part of this figure could not be loaded.", retry: "Try again" },
  ko: { message: "이 그림의 일부를 불러오지 못했습니다.", retry: "다시 시도" },
};

/** Some hosts turn their pages on these. */
const NAVIGATION_KEYS = /^(Arrow|Page|Home$|End$)/;

/** Whether the focused control acts on a key by itself. @param {KeyboardEvent} event */
function isControlKey({ target, key, ctrlKey, metaKey }) {
  const { localName } = /** @type {Element} */ (target);
  const isField = /input|textarea|select/.test(localName) && !ctrlKey && !metaKey;
  return isField
    ? key.length === 1 || NAVIGATION_KEYS.test(key)
    : /button|pre/.test(localName) && key === " ";
}

/** @param {KeyboardEvent} event */
function keepFromHost(event) {
  if (isControlKey(event) || NAVIGATION_KEYS.test(event.key)) event.stopPropagation();
}

/**
 * @param {object} parts
 * @param {View} parts.view
 * @param {import("../ui/language.js").Language} parts.lang
 * @param {Partial<import("./mode.js").Slots> | null} parts.slots null until the element has started
 * @param {string} parts.theme
 * @param {import("../ui/h.js").Child} parts.swatches
 * @param {import("../ui/h.js").Child} parts.paneSwitch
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
  theme,
  swatches,
  paneSwitch,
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
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    slots?.onKey?.(event);
    if (stageKeys && !isControlKey(event)) keys(stageKeys)(event);
  };
  // Safari gives a clicked button no focus, but its nearest ancestor that can take it.
  const tabindex = layout.rows > 0 ? -1 : null;
  const root = h(
    `div.root.${theme}`,
    {
      lang,
      style: `--rows:${layout.rows};--side-height:${layout.sideHeight}px`,
      onkeydown: keepFromHost,
    },
    h(
      `div.frame.${modeFor(view).name}`,
      {
        class: [layout.side && "with-side", !slots && "waiting", !caption && "wordless"]
          .filter(Boolean)
          .join(" "),
      },
      (problems.length > 0 || retry) &&
        h(
          "div.problems",
          { role: "alert" },
          problems.map((problem) => h("p", {}, problem)),
          retry &&
            h("p", {}, LOAD_FAILURE[lang].message, " ", button(LOAD_FAILURE[lang].retry, retry)),
        ),
      layout.side && paneSwitch,
      h(
        "div.main",
        { tabindex, onkeydown },
        h("div.stage", { ...focusable }, slots ? stage : h("div.fallback", {}, h("slot"))),
        captionBox(view, layout, caption && shownCaption(caption, view), warning),
        h("div.controls", {}, rows),
        !layout.side && counters,
      ),
      layout.side && h("div.side", { tabindex }, counters, side),
      h("div.unseen", { role: "status" }, spoken),
    ),
  );
  return [root, swatches, h("div.sizer")];
}
