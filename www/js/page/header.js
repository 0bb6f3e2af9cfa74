import { h } from "../dom/h.js";
import { queryOf } from "./address.js";

/** @import { NQueensElement } from "../element.js" */

/** @param {NQueensElement} element @param {string} mode */
function switchTo(element, mode) {
  element.setAttribute("n", element.view.n);
  // A position is watched through "Watch from here"; elsewhere it would only hide solutions.
  for (const name of mode === "play" ? ["at", "range"] : ["at", "range", "queens", "blocked"])
    element.removeAttribute(name);
  element.toggleAttribute("autoplay", mode !== "solutions" && mode !== "play");
  element.setAttribute("mode", mode);
}

/** @param {NQueensElement} element @param {typeof import("./words.js").WORDS.en} words */
export function header(element, words) {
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
  const { code, name } = words.otherLanguage;
  return [
    h("h1", {}, words.name),
    h("nav", { "aria-label": words.modesLabel }, modes),
    h(
      "div.tools",
      {},
      h(
        "button",
        { type: "button", lang: code, onclick: () => element.setAttribute("lang", code) },
        name,
      ),
    ),
  ];
}
