// Share's options. Each is offered only where it changes what is shared.

import { h } from "../ui/h.js";
import { entriesOf, select } from "../ui/widgets.js";
import { catalog } from "./catalog.js";

/** @typedef {Record<string, string>} View */
/** @typedef {typeof import("./words.js").WORDS.en.share} Words */
/** The options that are not read from the preview. @typedef {{ autoplay: boolean, kind: import("../element/mode.js").FigureKind, tree: boolean }} Choices */

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set */
export const tick = (label, checked, set) =>
  h("label", {}, h("input", { type: "checkbox", checked, onchange: () => set(!checked) }), label);

/** @template T @param {string} label @param {T} value @param {[T, string][]} options @param {(value: T) => void} set */
export const menu = (label, value, options, set) =>
  h("label", {}, h("span", {}, label), select(label, value, options, set));

/** @param {View} view @param {readonly string[]} offered @param {(change: View) => void} set @param {Words} say */
function panelTicks(view, offered, set, say) {
  const { side, ...all } = say.panels;
  const shown = view.panels?.split(" ").filter(Boolean) ?? Object.keys(all);
  return entriesOf(say.panels)
    .filter(([name]) => offered.includes(name))
    .map(([name, label]) => {
      /** @type {readonly string[]} */
      const names = name === "side" ? catalog.tabs : [name];
      const others = shown.filter((panel) => !names.includes(panel));
      return tick(label, others.length < shown.length, (isOn) =>
        set({ panels: [...others, ...(isOn ? names : [])].join(" ") }),
      );
    });
}

/** Whether a figure of this kind shows a run of steps. @param {Choices["kind"]} kind */
export const showsSteps = (kind) => kind === "gif" || kind === "strip";

/**
 * @param {object} form
 * @param {View} form.view the preview's
 * @param {(change: View) => void} form.set changes the preview
 * @param {Choices} form.choices
 * @param {(change: Partial<Choices>) => void} form.choose
 * @param {boolean} form.isFigure
 * @param {import("../ui/h.js").Child} form.range the fields for a range, if it would be used
 * @param {Words} say
 */
export function shareForm({ view, set, choices, choose, isFigure, range }, say) {
  const { name, panels, hasSteps, hasStepFigures, autoplays } = catalog.modeFor(view);
  const { controls = "full", theme = "auto", lang } = view;
  const kinds = entriesOf(say.kinds).filter(([kind]) => hasStepFigures || !showsSteps(kind));
  const controlSets = Object.entries(say.controls).filter(
    ([set]) => hasSteps || set !== "player" || set === controls,
  );
  const showsTree = isFigure && choices.tree;
  const offered = panels.filter((panel) => !isFigure || (panel === "array" && !showsTree));
  const ticks = panelTicks(view, offered, set, say);
  const treeTick =
    isFigure &&
    hasStepFigures &&
    catalog.hasTree(view) &&
    tick(say.tree, choices.tree, (tree) => choose({ tree }));
  const autoplayTick = tick(say.autoplay, choices.autoplay, (autoplay) => choose({ autoplay }));
  const languages = Object.entries({ en: "English", ko: "한국어" });
  return h(
    "div.choices",
    {},
    isFigure
      ? menu(say.labels.kind, choices.kind, kinds, (kind) => choose({ kind }))
      : name !== "diagram" &&
          menu(say.labels.controls, controls, controlSets, (controls) => set({ controls })),
    (ticks.length > 0 || treeTick) &&
      h("div.ticks", { role: "group", "aria-label": say.labels.panels }, treeTick, ticks),
    range,
    !isFigure && autoplays && h("div.ticks", {}, autoplayTick),
    menu(say.labels.lang, lang, languages, (lang) => set({ lang })),
    menu(say.labels.theme, theme, Object.entries(say.themes), (theme) => set({ theme })),
  );
}
