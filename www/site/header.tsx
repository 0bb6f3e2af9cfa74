import type { NQueensElement } from "../element/element.ts";
import { modes } from "../element/registry.ts";
import { applyView } from "./address.ts";
import { nameOf, noteView, settingsOf, viewOfTab } from "./mode-tabs.ts";
import { openShare } from "./share.tsx";
import { queryOf } from "./snippets.ts";
import { modeOf } from "./views.ts";
import { WORDS } from "./words.ts";

export function header(element: NQueensElement, lang: "en" | "ko") {
  const words = WORDS[lang];
  const { view } = element;
  const current = nameOf(view);
  noteView(view);
  const tabs = modes.map((mode) => {
    const onClick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (mode.name !== current) applyView(element, viewOfTab(element.view, mode));
    };
    const href = queryOf({ ...settingsOf(view), mode: mode.name });
    const isTakenOver = modeOf({ ...view, mode: mode.name }) !== mode;
    const props = {
      href,
      class: isTakenOver ? "taken-over" : undefined,
      title: isTakenOver ? words.takenOver : undefined,
      "aria-current": mode.name === current ? ("page" as const) : undefined,
      onClick,
    };
    return mode.title && <a {...props}>{mode.title[lang]}</a>;
  });
  const share = () => {
    const { view } = element;
    element.pause();
    openShare(view, lang);
  };
  const { code, name } = words.otherLanguage;
  return (
    <>
      <h1>{words.name}</h1>
      <nav aria-label={words.modesLabel}>{tabs}</nav>
      <div class="tools">
        <a href={words.tutorial.href}>{words.tutorial.name}</a>
        <button type="button" lang={code} onClick={() => element.setAttribute("lang", code)}>
          {name}
        </button>
        <button class="share" type="button" onClick={share}>
          {words.share.title}
        </button>
      </div>
    </>
  );
}
