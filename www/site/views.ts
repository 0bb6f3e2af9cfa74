// Facts about a view in its written form, which is the form that the address and Share work with.

import { modeFor } from "../element/registry.ts";
import { allAttributes, POSITION } from "../element/view.ts";
import { capabilitiesOf, DEFAULT_STRATEGY } from "../engine/search.ts";

export const modeOf = ({ mode, n }: Record<string, string>) => modeFor({ mode, n: Number(n) });

export const hasTree = ({ strategy = DEFAULT_STRATEGY }: Record<string, string>) =>
  capabilitiesOf(strategy).hasTree;

export const isOfMoment = (name: string) => !!allAttributes()[name]?.isOfMoment;

export const isOfPosition = (name: string) => POSITION.some((other) => other === name);

/** Whether an attribute is a setting, which the reader takes along to other modes. */
export const isSetting = (name: string) =>
  !["mode", "autoplay"].includes(name) && !isOfPosition(name) && !isOfMoment(name);
