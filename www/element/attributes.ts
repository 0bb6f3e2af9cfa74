// The kinds of attribute. Each reads a text into a value of the view, and writes it back.

import type { Language } from "../ui/language.ts";
import { readWholeNumber } from "../ui/numbers.ts";
import { words } from "./words.ts";

/** The values that are read before any other. */
export type Earlier = { n: number; mode: string };

export interface Attribute<T> {
  /** Its value when it is absent. */
  initial: T;
  /** Gets the text trimmed and in lower case, and gives undefined for a wrong one. */
  read: (text: string, earlier: Earlier, name: string) => T | undefined;
  allowed: (lang: Language, earlier: Earlier) => string;
  /** `String` if left out. */
  write?(value: NonNullable<T>): string;
  /** `read` gets its text as it was written. */
  keepsCase?: boolean;
  /** Whether its property gives a number. */
  isNumber?: boolean;
  /** It names a moment in one search, so another search drops it. */
  isOfMoment?: boolean;
  /** It can be read only once the wasm module is loaded. */
  needsEngine?: boolean;
}

export const wholeNumber = <T extends number | null>(
  initial: T,
  max: number = Number.MAX_SAFE_INTEGER,
): Attribute<T | number> => ({
  initial,
  read: (text) => readWholeNumber(text, 0, max),
  allowed: (lang) => words(lang).wholeNumber(0, max),
  isNumber: true,
});

/** Some attributes, by their names. */
export type Attributes = Record<string, Attribute<unknown>>;

/** The first value is the initial one. */
export const oneOf = <T extends string>(values: readonly T[]): Attribute<T> =>
  oneOfLate(values[0], () => values);

/** For values that are not known yet. */
export const oneOfLate = <T extends string>(
  initial: T,
  values: () => readonly T[],
): Attribute<T> => ({
  initial,
  read: (text) => values().find((value) => value === text),
  allowed: (lang) => words(lang).oneOf(values()),
});

/** A list of words, in the author's order. */
export const anyOf = <T extends string>(values: readonly T[]): Attribute<readonly T[]> => ({
  initial: values,
  read(text) {
    const written = text.match(/[^\s,]+/g) ?? [];
    const known = written.flatMap((word) => values.filter((value) => value === word));
    return known.length === written.length ? known : undefined;
  },
  allowed: (lang) => words(lang).anyOf(values),
  write: (chosen) => chosen.join(" "),
});

/** Frameworks write `autoplay="false"`, and XHTML `autoplay="autoplay"`. */
export const flag: Attribute<boolean> = {
  initial: false,
  read(text, _earlier, name) {
    if (["", "true", "1", name].includes(text)) return true;
    return ["false", "0"].includes(text) ? false : undefined;
  },
  allowed: (lang) => words(lang).oneOf(["true", "false"]),
  write: () => "",
};

/** Text for a mode to read, so that the code for that comes with the mode. */
export const anyText: Attribute<string | null> = {
  initial: null,
  read: (text) => text,
  allowed: () => "",
  keepsCase: true,
};

/** Two values around a dash, in order if both are numbers. */
export function readSpan<T>(
  text: string,
  read: (text: string) => T | undefined,
): [T, T] | undefined {
  const [from, to, ...more] = text.split(/[-\u2013]/).map((end) => read(end.trim()));
  const isWhole = from !== undefined && to !== undefined && more.length === 0;
  return isWhole && !(Number(from) > Number(to)) ? [from, to] : undefined;
}
