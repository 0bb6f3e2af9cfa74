import type { NQueensElement } from "../element/element.ts";
import { modes } from "../element/registry.ts";
import { h } from "../ui/h.ts";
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
    const onclick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (mode.name !== current) applyView(element, viewOfTab(element.view, mode));
    };
    const href = queryOf({ ...settingsOf(view), mode: mode.name });
    const isTakenOver = modeOf({ ...view, mode: mode.name }) !== mode;
    const props = {
      href,
      class: isTakenOver && "taken-over",
      title: isTakenOver ? words.takenOver : null,
      "aria-current": mode.name === current ? "page" : null,
      onclick,
    };
    return mode.title && h("a", props, mode.title[lang]);
  });
  const share = () => {
    const { view } = element;
    element.pause();
    openShare(view, lang);
  };
  const { code, name } = words.otherLanguage;
  return [
    h("h1", {}, words.name),
    h("nav", { "aria-label": words.modesLabel }, tabs),
    h(
      "div.tools",
      {},
      h("a", { href: words.tutorial.href }, words.tutorial.name),
      h(
        "button",
        { type: "button", lang: code, onclick: () => element.setAttribute("lang", code) },
        name,
      ),
      h("button.share", { type: "button", onclick: share }, words.share.title),
    ),
  ];
}
