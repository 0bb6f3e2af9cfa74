// Share's options. Each is offered only where it changes what is shared.

import type { ComponentChildren } from "preact";
import type { FigureKind } from "../element/figure-options.ts";
import { PANELS, TABS } from "../element/view.ts";
import { countPanels } from "../modes/count/panels.ts";
import { Checkbox, Choice, entriesOf } from "../ui/fields.tsx";
import { hasTree, modeOf } from "./views.ts";
import type { ShareWords } from "./words.ts";

export type View = Record<string, string>;
/** Null removes an attribute. */
export type Change = Record<string, string | null | undefined>;
/** The options that are not read from the preview. */
export type Choices = { autoplay: boolean; kind: FigureKind; tree: boolean };

function panelTicks(
  view: View,
  offered: readonly string[],
  set: (change: View) => void,
  say: ShareWords,
) {
  const named = view.panels?.split(" ").filter(Boolean) ?? PANELS;
  const shown: readonly string[] = offered.includes("table")
    ? entriesOf(countPanels(named)).flatMap(([name, isOn]) => (isOn ? name : []))
    : named;
  return entriesOf(say.panels)
    .filter(([name]) => offered.includes(name))
    .map(([name, label]) => {
      const names: readonly string[] = name === "side" ? TABS : [name];
      const others = shown.filter((panel) => !names.includes(panel));
      return (
        <Checkbox
          label={label}
          isOn={others.length < shown.length}
          onSet={(isOn) => set({ panels: [...others, ...(isOn ? names : [])].join(" ") })}
        />
      );
    });
}

/** Whether a figure of this kind shows a run of steps. */
export const showsSteps = (kind: Choices["kind"]) => kind === "gif" || kind === "strip";

interface ShareForm {
  /** The preview's. */
  view: View;
  /** Changes the preview. */
  set: (change: Change) => void;
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  isFigure: boolean;
  /** The fields for a range, if it would be used. */
  range: ComponentChildren;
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
  const treeTick = isFigure && hasStepFigures && hasTree(view) && (
    <Checkbox label={say.tree} isOn={choices.tree} onSet={(tree) => choose({ tree })} />
  );
  const autoplayTick = (
    <Checkbox
      label={say.autoplay}
      isOn={choices.autoplay}
      onSet={(autoplay) => choose({ autoplay })}
    />
  );
  const languages = Object.entries({ en: "English", ko: "한국어" });
  return (
    <div class="choices">
      {isFigure ? (
        <Choice
          label={say.labels.kind}
          value={choices.kind}
          options={kinds}
          onChoose={(kind) => choose({ kind })}
        />
      ) : (
        name !== "diagram" && (
          <Choice
            label={say.labels.controls}
            value={controls}
            options={controlSets}
            onChoose={(controls) => set({ controls })}
          />
        )
      )}
      {(ticks.length > 0 || treeTick) && (
        <div class="ticks" role="group" aria-label={say.labels.panels}>
          {treeTick}
          {ticks}
        </div>
      )}
      {range}
      {name === "play" && !isFigure && (
        <div class="ticks">
          <Checkbox
            label={say.locked}
            isOn={"locked" in view}
            onSet={(isOn) => set({ locked: isOn ? "" : null })}
          />
        </div>
      )}
      {name === "play" && (
        <Choice
          label={say.labels.help}
          value={view.help ?? "full"}
          options={Object.entries(say.help)}
          onChoose={(help) => set({ help })}
        />
      )}
      {!isFigure && autoplays && <div class="ticks">{autoplayTick}</div>}
      <Choice
        label={say.labels.lang}
        value={lang}
        options={languages}
        onChoose={(lang) => set({ lang })}
      />
      <Choice
        label={say.labels.theme}
        value={theme}
        options={Object.entries(say.themes)}
        onChoose={(theme) => set({ theme })}
      />
    </div>
  );
}
