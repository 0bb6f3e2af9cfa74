// In an iframe there is no room to put the side panel under the board, so on a phone the reader
// picks which of the two is on show.

import type { Language } from "../ui/language.ts";
import { addStyles } from "../ui/styles.ts";
import css from "./pane-switch.css";
import { words } from "./words.ts";

addStyles(css);

export default function paneSwitch(lang: Language) {
  const choices = Object.entries(words(lang).panes).map(([pane, label], place) => (
    <label>
      <input type="radio" name="pane" id={pane} defaultChecked={place === 0} />
      {label}
    </label>
  ));
  return <div class="switch">{choices}</div>;
}
