import type { State } from "../../engine/types.ts";
import { h } from "../../ui/h.ts";
import type { Language } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";
import { words } from "./words.ts";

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
