import { strategyNames } from "../engine/search.ts";
import type { Language } from "../ui/language.ts";
import { menu } from "../ui/widgets.ts";
import { strategyText } from "./strategies.ts";

export function strategyPicker(
  lang: Language,
  label: string,
  strategy: string,
  choose: (strategy: string) => void,
) {
  const choices = strategyNames().map((name) => [name, strategyText(lang, name).name] as const);
  return menu(label, strategy, choices, choose);
}
