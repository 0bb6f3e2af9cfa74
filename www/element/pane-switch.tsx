// In an iframe there is no room to put the side panel under the board, so on a phone the reader
// picks which of the two is on show.

import { h } from "../ui/h.ts";
import type { Language } from "../ui/language.ts";
import { addStyles } from "../ui/styles.ts";
import css from "./pane-switch.css";
import { words } from "./words.ts";

addStyles(css);

export default function paneSwitch(lang: Language) {
  const choices = Object.entries(words(lang).panes).map(([pane, label], place) => {
    const ref = (radio: HTMLInputElement) => {
      radio.checked = place === 0;
    };
    return h("label", {}, h("input", { type: "radio", name: "pane", id: pane, ref }), label);
  });
  return h("div.switch", {}, choices);
}
