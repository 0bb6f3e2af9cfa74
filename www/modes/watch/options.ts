import { words as boardWords } from "../../board/words.ts";
import { fromTheStart, nextSeed } from "../../element/view.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import { strategyPicker } from "../../player/strategy-picker.ts";
import { words as searchWords } from "../../player/words.ts";
import { h } from "../../ui/h.ts";
import { button, entriesOf, menu } from "../../ui/widgets.ts";
import type { Host } from "./index.ts";
import { words } from "./words.ts";

/** The strategy, and how the board is labelled. */
export function options({ view, lang, set }: Host) {
  const say = words(lang);
  const { from, by } = boardWords(lang);
  const bases = [0, 1].map((base) => [base, from(base)] as const);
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
