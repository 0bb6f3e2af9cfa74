// `at`, `range` and captions refer to a moment of a search by its step, or by a name.

import type { When } from "../player/host.ts";
import { readWholeNumber } from "../ui/numbers.ts";
import { type Attribute, type Earlier, readSpan } from "./attributes.ts";
import { modeFor } from "./registry.ts";
import { words } from "./words.ts";

const NAMED = /^(end|(solution|deadend):[1-9]\d{0,14}|(place|reject|remove):r\d+c\d+(:[1-9]\d*)?)$/;

export function readMoment(text: string, view: Earlier): When | undefined {
  if (modeFor(view).hasSteps) {
    if (text === "start") return 0;
    if (NAMED.test(text)) return text;
  }
  return readWholeNumber(text);
}

export const at: Attribute<When | null> = {
  initial: null,
  read: readMoment,
  allowed: (lang, view) =>
    modeFor(view).hasSteps
      ? words(lang).moment
      : words(lang).wholeNumber(0, Number.MAX_SAFE_INTEGER),
  isNumber: true,
  isOfMoment: true,
};

export const range: Attribute<[from: When, to: When] | null> = {
  initial: null,
  read: (text, view) => readSpan(text, (end) => readMoment(end, view)),
  allowed: (lang) => words(lang).range,
  write: (moments) => moments.join("-"),
  isOfMoment: true,
};
