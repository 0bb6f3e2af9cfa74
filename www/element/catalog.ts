// What the standalone page knows of the modes and attributes. The page is a script of its own, so
// it gets this from the element's class.

import { capabilitiesOf, DEFAULT_STRATEGY } from "../engine/search.ts";
import { readSquares } from "../engine/writing.ts";
import { modeFor, modes } from "./registry.ts";
import { allAttributes, POSITION, TABS } from "./view.ts";

const BELONG_TO_A_MODE: readonly string[] = ["mode", "autoplay", ...POSITION];

export const catalog = {
  modes,
  tabs: TABS,
  readSquares,
  hasTree: ({ strategy = DEFAULT_STRATEGY }: Record<string, string>) =>
    capabilitiesOf(strategy).hasTree,
  isOfMoment: (name: string) => !!allAttributes()[name]?.isOfMoment,
  isOfPosition: (name: string) => POSITION.some((other) => other === name),
  modeFor: ({ mode, n }: Record<string, string>) => modeFor({ mode, n: Number(n) }),
  /** Whether an attribute is a setting, which the reader takes along to other modes. */
  isSetting: (name: string) =>
    !BELONG_TO_A_MODE.includes(name) && !allAttributes()[name]?.isOfMoment,
};
