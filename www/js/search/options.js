import { FROM_THE_START } from "../element/mode.js";
import { MAX_SEED } from "../engine/limits.js";
import { capabilitiesOf, strategyNames } from "../engine/search.js";
import { h } from "../ui/h.js";
import { button, select } from "../ui/widgets.js";
import { strategyText } from "./narrate.js";

/** @import { Host } from "../element/mode.js" */

/** @param {Host} host @param {"strategy" | "versus"} setting @param {string} label */
export function strategyPicker({ view, text, set }, setting, label) {
  const choices = strategyNames().map(
    (name) => /** @type {const} */ ([name, strategyText(text, name).name]),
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
  const say = host.text.controls;
  return h(
    "div.options",
    {},
    strategyPicker(host, "strategy", say.strategy),
    select(
      say.labels,
      view.base,
      [
        [0, say.from(0)],
        [1, say.from(1)],
      ],
      (base) => set({ base }),
    ),
    select(say.direction, view.by, Object.entries(say.by), (by) => set({ by })),
    host.hasPlayed && button(host.text.play.edit, () => set({ mode: "play", autoplay: null })),
    capabilitiesOf(view.strategy).isSeeded && button(say.reseed, () => nextSeed(host)),
  );
}
