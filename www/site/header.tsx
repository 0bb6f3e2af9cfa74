import type { NQueensElement } from "../element/element.ts";
import { modes } from "../element/registry.ts";
import { applyView, keptSettings } from "./address.ts";
import { nameOf, noteView, settingsOf, viewOfTab } from "./mode-tabs.ts";
import { hashOf } from "./program-tab.ts";
import { openShare } from "./share.tsx";
import { sharing } from "./sharing.ts";
import { queryOf } from "./snippets.ts";
import { isOfPosition, modeOf } from "./views.ts";
import { WORDS } from "./words.ts";

const EXPLORE = ["solutions", "compare", "count", "play"] as const;

/** Explore leads to the one of its modes that the reader was in last. */
let explored: (typeof EXPLORE)[number] = EXPLORE[0];

export const firstLessonHref = ({ view }: NQueensElement) =>
  queryOf({ lesson: "1", ...keptSettings(view) });

/** @param isLearning whether the element is that of a lesson, which only a new page leaves */
export function header(element: NQueensElement, lang: "en" | "ko", isLearning: boolean) {
  const words = WORDS[lang];
  const view = isLearning ? keptSettings(element.view) : element.view;
  const current = isLearning ? "" : nameOf(view);
  if (!isLearning) noteView(view);
  // A position that is being watched was set up in Play, and only Play takes it along.
  const hasPosition = Object.keys(view).some(isOfPosition);
  explored = EXPLORE.find((name) => name === current) ?? (hasPosition ? "play" : explored);

  /** @param marked what it is to a screen reader while its mode is on show */
  function link(name: string, label: string, marked: "page" | "true" = "page") {
    const mode = modes.find((mode) => mode.name === name) ?? modes[0];
    const onClick = (event: MouseEvent) => {
      if (isLearning || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (name !== current) applyView(element, viewOfTab(element.view, mode));
    };
    const target = { ...settingsOf(view), mode: name };
    const isTakenOver = marked === "page" && modeOf(target) !== mode;
    return (
      <a
        href={queryOf(target) + hashOf(target)}
        class={isTakenOver ? "taken-over" : undefined}
        title={isTakenOver ? words.takenOver : undefined}
        aria-current={name === current ? marked : undefined}
        onClick={onClick}
      >
        {label}
      </a>
    );
  }

  const share = () => {
    const { view } = element;
    element.pause();
    if (sharing.share) sharing.share();
    else openShare(view, lang);
  };
  const { code, name } = words.otherLanguage;
  return (
    <>
      <h1>{words.name}</h1>
      <nav aria-label={words.places.name}>
        {link("watch", words.places.watch)}
        <a
          href={isLearning ? location.search : firstLessonHref(element)}
          aria-current={isLearning ? "page" : undefined}
        >
          {words.places.learn}
        </a>
        {link("check", words.places.write)}
        {link(explored, words.places.explore, "true")}
      </nav>
      {explored === current && (
        <nav class="explore" aria-label={words.places.explore}>
          {EXPLORE.map((name) => link(name, words.explore[name]))}
        </nav>
      )}
      <div class="tools">
        <button type="button" lang={code} onClick={() => element.setAttribute("lang", code)}>
          {name}
        </button>
        <button type="button" onClick={share}>
          {words.share.title}
        </button>
      </div>
    </>
  );
}
