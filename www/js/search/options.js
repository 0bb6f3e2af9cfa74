import { words as boardWords } from "../board/words.js";
import { FROM_THE_START } from "../element/mode.js";
import { MAX_SEED } from "../engine/limits.js";
import { capabilitiesOf, strategyNames } from "../engine/search.js";
import { words as watchWords } from "../features/watch/words.js";
import { h } from "../ui/h.js";
import { button, select } from "../ui/widgets.js";
import { strategyText } from "./strategies.js";
import { words } from "./words.js";

/** @import { Host } from "../element/mode.js" */

/** @param {Host} host @param {"strategy" | "versus"} setting @param {string} label */
export function strategyPicker({ view, lang, set }, setting, label) {
  const choices = strategyNames().map(
    (name) => /** @type {const} */ ([name, strategyText(lang, name).name]),
  );
  return select(label, view[setting], choices, (name) =>
    set({ [setting]: name, ...FROM_THE_START }),
  );
}

/** @param {Host} host */
export const nextSeed = ({ view, set }) =>
  set({ seed: (view.seed + 1) % (MAX_SEED + 1), ...FROM_THE_START });

/** The strategy, and how the board is labelled. @param {Host} host */
export function options(host) {
  const { view, set } = host;
  const say = watchWords(host.lang);
  return h(
    "div.options",
    {},
    strategyPicker(host, "strategy", words(host.lang).strategy),
    select(
      say.labels,
      view.base,
      [
        [0, boardWords(host.lang).from(0)],
        [1, boardWords(host.lang).from(1)],
      ],
      (base) => set({ base }),
    ),
    select(say.direction, view.by, Object.entries(boardWords(host.lang).by), (by) => set({ by })),
    host.hasPlayed && button(say.edit, () => set({ mode: "play", autoplay: null })),
    capabilitiesOf(view.strategy).isSeeded && button(say.reseed, () => nextSeed(host)),
  );
}
