import { h } from "../../ui/h.js";
import { grouped } from "../../ui/numbers.js";
import { words } from "./words.js";

/** @param {import("../../engine/types.js").State} state @param {import("../../ui/language.js").Language} lang */
export function stats(state, lang) {
  const names = /** @type {const} */ (["index", "tried", "placed", "solutions"]);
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
