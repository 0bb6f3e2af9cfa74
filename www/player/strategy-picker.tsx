import { strategyNames } from "../engine/search.ts";
import { useElement } from "../ui/context.ts";
import { Menu, type SelectProps } from "../ui/fields.tsx";
import type { Language } from "../ui/language.ts";
import { strategyName } from "./strategy-names.ts";

export const strategyOptions = (lang: Language) =>
  strategyNames().map((name) => [name, strategyName(lang, name)] as const);

export const StrategyPicker = (props: Omit<SelectProps<string>, "options">) => (
  <Menu {...props} options={strategyOptions(useElement().lang)} />
);
