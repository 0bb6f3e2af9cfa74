// Share's options. Each is offered only where it changes what is shared.

import type { FigureKind } from "../element/mode.ts";
import { TABS } from "../element/view.ts";
import { type Child, h } from "../ui/h.ts";
import { entriesOf, select } from "../ui/widgets.ts";
import { hasTree, modeOf } from "./views.ts";
import type { ShareWords } from "./words.ts";

export type View = Record<string, string>;
/** The options that are not read from the preview. */
export type Choices = { autoplay: boolean; kind: FigureKind; tree: boolean };

export const tick = (label: string, checked: boolean, set: (checked: boolean) => void) =>
  h("label", {}, h("input", { type: "checkbox", checked, onchange: () => set(!checked) }), label);

export const menu = <T,>(
  label: string,
  value: T,
  options: [T, string][],
  set: (value: T) => void,
) => h("label", {}, h("span", {}, label), select(label, value, options, set));

function panelTicks(
  view: View,
  offered: readonly string[],
  set: (change: View) => void,
  say: ShareWords,
) {
  const { side, ...all } = say.panels;
  const shown = view.panels?.split(" ").filter(Boolean) ?? Object.keys(all);
  return entriesOf(say.panels)
    .filter(([name]) => offered.includes(name))
    .map(([name, label]) => {
      const names: readonly string[] = name === "side" ? TABS : [name];
      const others = shown.filter((panel) => !names.includes(panel));
      return tick(label, others.length < shown.length, (isOn) =>
        set({ panels: [...others, ...(isOn ? names : [])].join(" ") }),
      );
    });
}

/** Whether a figure of this kind shows a run of steps. */
export const showsSteps = (kind: Choices["kind"]) => kind === "gif" || kind === "strip";

interface ShareForm {
  /** The preview's. */
  view: View;
  /** Changes the preview. */
  set: (change: View) => void;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  isFigure: boolean;
  /** The fields for a range, if it would be used. */
  range: Child;
}

export function shareForm(
  { view, set, choices, choose, isFigure, range }: ShareForm,
  say: ShareWords,
) {
  const { name, panels, hasSteps, hasStepFigures, autoplays } = modeOf(view);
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
    hasTree(view) &&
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
