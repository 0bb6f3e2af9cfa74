// The kinds of attribute. Each reads a text into a value of the view, and writes it back.

import { readWholeNumber } from "../ui/numbers.js";
import { words } from "./words.js";

/** The values that are read before any other. @typedef {{ n: number, mode: string }} Earlier */

/**
 * @template T
 * @typedef {object} Attribute
 * @property {T} initial its value when it is absent
 * @property {(text: string, earlier: Earlier, name: string) => T | undefined} read gets the
 *   text trimmed and in lower case, and gives undefined for a wrong one
 * @property {(lang: import("../ui/language.js").Language, earlier: Earlier) => string} allowed
 * @property {(value: NonNullable<T>) => string} [write] `String` if left out
 * @property {boolean} [keepsCase] `read` gets its text as it was written
 * @property {boolean} [isNumber] whether its property gives a number
 * @property {boolean} [isOfMoment] it names a moment in one search, so another search drops it
 * @property {boolean} [needsEngine] it can be read only once the wasm module is loaded
 */

/** @template {number | null} T @param {T} initial @param {number} max @returns {Attribute<T | number>} */
export const wholeNumber = (initial, max = Number.MAX_SAFE_INTEGER) => ({
  initial,
  read: (text) => readWholeNumber(text, 0, max),
  allowed: (lang) => words(lang).wholeNumber(0, max),
  isNumber: true,
});

/** The first value is the initial one. @template {string} T @param {readonly T[]} values @returns {Attribute<T>} */
export const oneOf = (values) => oneOfLate(values[0], () => values);

/** For values that are not known yet. @template {string} T @param {T} initial @param {() => readonly T[]} values @returns {Attribute<T>} */
export const oneOfLate = (initial, values) => ({
  initial,
  read: (text) => values().find((value) => value === text),
  allowed: (lang) => words(lang).oneOf(values()),
});

/** A list of words, in the author's order. @template {string} T @param {readonly T[]} values @returns {Attribute<readonly T[]>} */
export const anyOf = (values) => ({
  initial: values,
  read(text) {
    const written = text.match(/[^\s,]+/g) ?? [];
    const known = written.flatMap((word) => values.filter((value) => value === word));
    return known.length === written.length ? known : undefined;
  },
  allowed: (lang) => words(lang).anyOf(values),
  write: (chosen) => chosen.join(" "),
});

/** Frameworks write `autoplay="false"`, and XHTML `autoplay="autoplay"`. @type {Attribute<boolean>} */
export const flag = {
  initial: false,
  read(text, _earlier, name) {
    if (["", "true", "1", name].includes(text)) return true;
    return ["false", "0"].includes(text) ? false : undefined;
  },
  allowed: (lang) => words(lang).oneOf(["true", "false"]),
  write: () => "",
};

/** Text for a mode to read, so that the code for that comes with the mode. @type {Attribute<string | null>} */
export const anyText = { initial: null, read: (text) => text, allowed: () => "", keepsCase: true };

/** Two values around a dash, in order if both are numbers. @template T @param {string} text @param {(text: string) => T | undefined} read @returns {[T, T] | undefined} */
export function readSpan(text, read) {
  const [from, to, ...more] = text.split(/[-\u2013]/).map((end) => read(end.trim()));
  const isWhole = from !== undefined && to !== undefined && more.length === 0;
  return isWhole && !(Number(from) > Number(to)) ? [from, to] : undefined;
}
