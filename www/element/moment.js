// `at`, `range` and captions refer to a moment of a search by its step, or by a name.

import { readWholeNumber } from "../ui/numbers.js";
import { readSpan } from "./attributes.js";
import { modeFor } from "./registry.js";
import { words } from "./words.js";

/** @import { Attribute, Earlier } from "./attributes.js" */
/** A step, or `end`, `solution:K` or `deadend:K`. @typedef {number | string} When */

/** @param {string} text @param {Earlier} view @returns {When | undefined} */
export function readMoment(text, view) {
  if (modeFor(view).hasSteps) {
    if (text === "start") return 0;
    if (/^(end|(solution|deadend):[1-9]\d{0,14})$/.test(text)) return text;
  }
  return readWholeNumber(text);
}

/** @type {Attribute<When | null>} */
export const at = {
  initial: null,
  read: readMoment,
  allowed: (lang, view) =>
    modeFor(view).hasSteps
      ? words(lang).moment
      : words(lang).wholeNumber(0, Number.MAX_SAFE_INTEGER),
  isNumber: true,
  isOfMoment: true,
};

/** @type {Attribute<[from: When, to: When] | null>} */
export const range = {
  initial: null,
  read: (text, view) => readSpan(text, (end) => readMoment(end, view)),
  allowed: (lang) => words(lang).range,
  write: (moments) => moments.join("-"),
  isOfMoment: true,
};
