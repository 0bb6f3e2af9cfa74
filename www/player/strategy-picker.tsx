import { strategyNames } from "../engine/search.ts";
import { useElement } from "../ui/context.ts";
import { Menu, type SelectProps } from "../ui/fields.tsx";
import type { Language } from "../ui/language.ts";
import { strategyText } from "./strategies.ts";

export const strategyOptions = (lang: Language) =>
  strategyNames().map((name) => [name, strategyText(lang, name).name] as const);

export const StrategyPicker = (props: Omit<SelectProps<string>, "options">) => (
  <Menu {...props} options={strategyOptions(useElement().lang)} />
);
