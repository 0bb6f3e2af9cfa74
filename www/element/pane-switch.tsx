// In an iframe there is no room to put the side panel under the board, so on a phone the reader
// picks which of the two is on show.

import type { Language } from "../ui/language.ts";
import { addStyles } from "../ui/styles.ts";
import css from "./pane-switch.css";
import { words } from "./words.ts";

addStyles(css);

/** @param isAskedFor whether the side panel is there because the reader has opened it */
export default function paneSwitch(lang: Language, isAskedFor = false) {
  const choices = Object.entries(words(lang).panes).map(([pane, label], place) => (
    <label>
      <input type="radio" name="pane" id={pane} defaultChecked={place === Number(isAskedFor)} />
      {label}
    </label>
  ));
  return <div class="switch">{choices}</div>;
}
