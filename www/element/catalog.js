// What the standalone page knows of the modes and attributes. The page is a script of its own, so
// it gets this from the element's class.

import { capabilitiesOf, DEFAULT_STRATEGY } from "../engine/search.js";
import { readSquares } from "../engine/writing.js";
import { modeFor, modes } from "./registry.js";
import { allAttributes, POSITION, TABS } from "./view.js";

/** @type {readonly string[]} */
const BELONG_TO_A_MODE = ["mode", "autoplay", ...POSITION];

export const catalog = {
  modes,
  tabs: TABS,
  readSquares,
  /** @param {Record<string, string>} attributes */
  hasTree: ({ strategy = DEFAULT_STRATEGY }) => capabilitiesOf(strategy).hasTree,
  /** @param {string} name */
  isOfMoment: (name) => !!allAttributes()[name]?.isOfMoment,
  /** @param {string} name */
  isOfPosition: (name) => POSITION.some((other) => other === name),
  /** @param {Record<string, string>} attributes */
  modeFor: ({ mode, n }) => modeFor({ mode, n: Number(n) }),
  /** Whether an attribute is a setting, which the reader takes along to other modes. @param {string} name */
  isSetting: (name) => !BELONG_TO_A_MODE.includes(name) && !allAttributes()[name]?.isOfMoment,
};
