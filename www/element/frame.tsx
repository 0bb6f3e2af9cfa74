// The frame that every mode is shown in. Its size follows from the view alone, so it can be
// laid out before the element starts, and nothing shifts when it does.

import { type Child, h } from "../ui/h.ts";
import type { Language } from "../ui/language.ts";
import { addStyles } from "../ui/styles.ts";
import { button, keys } from "../ui/widgets.ts";
import { shownCaption } from "./caption.ts";
import css from "./frame.css";
import fullScreen from "./full-screen.css";
import type { Slots } from "./mode.ts";
import { modeFor } from "./registry.ts";
import { TABS, type View } from "./view.ts";
import { words } from "./words.ts";

addStyles(css);
addStyles(fullScreen);

export interface Layout {
  /** Of controls. */
  rows: number;
  picksSize: boolean;
  side: boolean;
  /** In pixels, where it is below the board. */
  sideHeight: number;
  stats: boolean;
  /** Of ours. */
  hasSentence: boolean;
}

export function layoutOf(view: View): Layout {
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

function captionBox(
  view: View,
  { hasSentence }: Layout,
  caption: Slots["caption"] | undefined,
  warning: string,
) {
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

/** These words are not in words.ko.ts, which may be the part that failed. */
const LOAD_FAILURE = {
  en: { message: "Part of this figure could not be loaded.", retry: "Try again" },
  ko: { message: "이 그림의 일부를 불러오지 못했습니다.", retry: "다시 시도" },
};

/** Some hosts turn their pages on these. */
const NAVIGATION_KEYS = /^(Arrow|Page|Home$|End$)/;

/** Whether the focused control acts on a key by itself. */
function isControlKey({ target, key, ctrlKey, metaKey }: KeyboardEvent) {
  const { localName } = target as Element;
  const isField = /input|textarea|select/.test(localName) && !ctrlKey && !metaKey;
  return isField
    ? key.length === 1 || NAVIGATION_KEYS.test(key)
    : /button|pre/.test(localName) && key === " ";
}

function keepFromHost(event: KeyboardEvent) {
  if (isControlKey(event) || NAVIGATION_KEYS.test(event.key)) event.stopPropagation();
}

interface FrameParts {
  view: View;
  lang: Language;
  /** Null until the element has started. */
  slots: Partial<Slots> | null;
  theme: string;
  swatches: Child;
  paneSwitch: Child;
  sizePicker: Child;
  /** To the mode that the reader came from. */
  wayBack: { label: string; go: () => void } | null;
  /** With the attributes. */
  problems: string[];
  /** Set while some code has failed to load. */
  retry: (() => void) | null;
  /** About what the reader just did. */
  warning: string;
  spoken: string;
}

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
}: FrameParts) {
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
  const onkeydown = (event: KeyboardEvent) => {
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
