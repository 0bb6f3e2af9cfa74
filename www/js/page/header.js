import { h } from "../ui/h.js";
import { applyView, queryOf } from "./address.js";
import { catalog } from "./catalog.js";
import { ShareDialog } from "./share.js";
import { WORDS } from "./words.js";

/** @import { NQueensElement } from "../element/element.js" */

/** @typedef {Record<string, string>} Attributes */

/** The last view of each mode that the reader has been in. @type {Map<string, Attributes>} */
const lastViews = new Map();

/** @param {Attributes} view */
const nameOf = ({ mode = catalog.modes[0].name }) => mode;

/** @param {Attributes} view @param {(name: string) => boolean} isWanted */
const only = (view, isWanted) =>
  Object.fromEntries(Object.entries(view).filter(([name]) => isWanted(name)));

/**
 * The view that a mode's tab leads to: the present settings, and the moment at which the mode was
 * left if those still describe the same search.
 * @param {Attributes} view @param {typeof catalog.modes[number]} mode
 * @returns {Attributes}
 */
function viewOfTab(view, { name, autoplays }) {
  const settings = only(view, catalog.isSetting);
  const last = lastViews.get(name);
  if (!last || last.n !== view.n)
    return { ...settings, mode: name, ...(autoplays && { autoplay: "" }) };
  const isSameSearch = last.strategy === view.strategy && last.seed === view.seed;
  const isKept = (/** @type {string} */ name) =>
    !catalog.isSetting(name) && (isSameSearch || !catalog.isOfMoment(name));
  return { ...settings, ...only(last, isKept), mode: name };
}

/** @param {NQueensElement} element @param {"en" | "ko"} lang */
export function header(element, lang) {
  const words = WORDS[lang];
  const { view } = element;
  const current = nameOf(view);
  lastViews.set(current, view);
  const modes = catalog.modes.map((mode) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (mode.name !== current) applyView(element, viewOfTab(element.view, mode));
    };
    const href = queryOf({ ...only(view, catalog.isSetting), mode: mode.name });
    const isTakenOver = catalog.modeFor({ ...view, mode: mode.name }) !== mode;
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
