import { h } from "../ui/h.js";
import { applyView, queryOf } from "./address.js";
import { ShareDialog } from "./share.js";
import { WORDS } from "./words.js";

/** @import { NQueensElement } from "../element.js" */

/** Where the reader left each mode. @type {Map<string, Record<string, string>>} */
const left = new Map();

/** A mode comes back as it was left, unless the board has changed size since. @param {NQueensElement} element @param {string} mode */
function switchTo(element, mode) {
  const { view } = element;
  const { mode: current = "watch", at, range, queens, blocked, autoplay, ...common } = view;
  left.set(current, view);
  const before = left.get(mode);
  const look = Object.fromEntries(
    ["lang", "theme"].filter((name) => name in view).map((name) => [name, view[name]]),
  );
  const plays = mode !== "solutions" && mode !== "play";
  applyView(
    element,
    before?.n === view.n
      ? { ...before, ...look }
      : { ...common, mode, ...(plays && { autoplay: "" }) },
  );
}

/** @param {NQueensElement} element @param {"en" | "ko"} lang */
export function header(element, lang) {
  const words = WORDS[lang];
  const { n = "4", mode: current = "watch" } = element.view;
  const modes = Object.entries(words.modes).map(([mode, label]) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (mode !== current) switchTo(element, mode);
    };
    return h(
      "a",
      { href: queryOf({ n, mode }), "aria-current": mode === current ? "page" : null, onclick },
      label,
    );
  });
  const share = () => {
    const { view } = element;
    element.pause();
    new ShareDialog(view, lang);
  };
  const { code, name } = words.otherLanguage;
  return [
    h("h1", {}, words.name),
    h("nav", { "aria-label": words.modesLabel }, modes),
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
