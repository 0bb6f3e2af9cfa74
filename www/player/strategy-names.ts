// These stand apart from the strategies' other words, since the core script never shows them.

import { defineWords, type Language } from "../ui/language.ts";
import type { en as strategies } from "./strategies.ts";

export const en: Record<keyof typeof strategies, string> = {
  backtracking: "Backtracking",
  exhaustive: "Exhaustive search",
  bitmask: "Bitmask",
  "fewest-choices": "Fewest choices",
  "min-conflicts": "Min-conflicts",
  flags: "Flags",
};

const words = defineWords(en, () => import("./strategy-names.ko.ts"));

export const strategyName = (lang: Language, strategy: string) =>
  words(lang)[strategy as keyof typeof en];
