// The menus and the counters under the board.

import { words as boardWords } from "../../board/words.ts";
import { fromTheStart, nextSeed } from "../../element/view.ts";
import { capabilitiesOf } from "../../engine/search.ts";
import type { State } from "../../engine/types.ts";
import { strategyPicker } from "../../player/strategies.ts";
import { words as searchWords } from "../../player/words.ts";
import { h } from "../../ui/h.ts";
import type { Language } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";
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

export function stats(state: State, lang: Language) {
  const names = ["index", "tried", "placed", "solutions"] as const;
  const counters = names.map((name) =>
    h(
      "div.counter",
      {},
      h("dt", {}, words(lang).stats[name]),
      h("dd", { "data-counter": name }, grouped(state[name])),
    ),
  );
  const digits = names.map((name) => grouped(state[name]).padEnd(7)).join("").length;
  return h("dl", { style: `--digits:${digits}` }, counters);
}
