// In an iframe there is no room to put the side panel under the board, so on a phone the reader
// picks which of the two is on show.

import { h } from "../ui/h.js";
import { addStyles } from "../ui/styles.js";
import css from "./pane-switch.css";
import { words } from "./words.js";

addStyles(css);

/** @param {import("../ui/language.js").Language} lang */
export default function paneSwitch(lang) {
  const choices = Object.entries(words(lang).panes).map(([pane, label], place) => {
    const ref = (/** @type {HTMLInputElement} */ radio) => {
      radio.checked = place === 0;
    };
    return h("label", {}, h("input", { type: "radio", name: "pane", id: pane, ref }), label);
  });
  return h("div.switch", {}, choices);
}
