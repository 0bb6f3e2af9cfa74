import { words as boardWords } from "../../board/words.js";
import { fromTheStart, nextSeed } from "../../element/view.js";
import { capabilitiesOf } from "../../engine/search.js";
import { strategyPicker } from "../../player/strategy-picker.js";
import { words as searchWords } from "../../player/words.js";
import { h } from "../../ui/h.js";
import { button, entriesOf, menu } from "../../ui/widgets.js";
import { words } from "./words.js";

/** The strategy, and how the board is labelled. @param {import("./index.js").Host} host */
export function options({ view, lang, set }) {
  const say = words(lang);
  const { from, by } = boardWords(lang);
  const bases = [0, 1].map((base) => /** @type {const} */ ([base, from(base)]));
  return h(
    "div.options",
    {},
    strategyPicker(lang, searchWords(lang).strategy, view.strategy, (strategy) =>
      set({ ...fromTheStart(), strategy }),
    ),
    menu(say.labels, view.base, bases, (base) => set({ base })),
    menu(say.direction, view.by, entriesOf(by), (by) => set({ by })),
    capabilitiesOf(view.strategy).isSeeded && button(say.reseed, () => set(nextSeed(view))),
  );
}
