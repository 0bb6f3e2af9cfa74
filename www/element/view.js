// The view is one plain value that decides all that is on screen. Attributes and URL parameters
// are its written form, so published posts depend on every name here.

import { MAX_FIND_SIZE, MAX_SEED } from "../engine/limits.js";
import { DEFAULT_STRATEGY, strategyNames } from "../engine/search.js";
import { writeSquares } from "../engine/writing.js";
import { anyOf, flag, oneOf, oneOfLate, wholeNumber } from "./attributes.js";
import { caption } from "./caption.js";
import { at, range } from "./moment.js";
import { readPosition } from "./position.js";
import { modes } from "./registry.js";
import { words } from "./words.js";

/** @import { Attribute } from "./attributes.js" */
/** @import { Message } from "../ui/language.js" */
/** @import { Square } from "../engine/types.js" */

export const TABS = /** @type {const} */ (["output", "code", "tree"]);
export const PANELS = /** @type {const} */ (["array", ...TABS, "stats"]);
const LANGUAGES = /** @type {const} */ (["en", "ko"]);

/** @param {string} initial @returns {Attribute<string>} */
export const strategy = (initial) => ({ ...oneOfLate(initial, strategyNames), needsEngine: true });

/** @type {Attribute<number | null>} */
const speed = {
  initial: null,
  read(text) {
    if (text === "max") return Infinity;
    return Number(text) > 0 ? Number(text) : undefined;
  },
  allowed: (lang) => words(lang).speed,
  write: (steps) => (steps === Infinity ? "max" : `${steps}`),
  isNumber: true,
};

/** Null follows the page. @type {Attribute<import("../ui/language.js").Language | null>} */
const lang = {
  initial: null,
  read: (text) => (text ? LANGUAGES.find((code) => code === text.split(/[-_]/)[0]) : null),
  allowed: (lang) => words(lang).oneOf(LANGUAGES),
};

/** What all modes have in common, besides the position. */
const common = () => ({
  n: wholeNumber(4, MAX_FIND_SIZE),
  mode: oneOf(modes.filter(({ takesSize }) => !takesSize).map(({ name }) => name)),
  strategy: strategy(DEFAULT_STRATEGY),
  seed: wholeNumber(0, MAX_SEED),
  at,
  range,
  caption,
  autoplay: flag,
  speed,
  panels: anyOf(PANELS),
  controls: oneOf(/** @type {const} */ (["full", "player", "none"])),
  base: wholeNumber(0, 1),
  by: oneOf(/** @type {const} */ (["row", "column"])),
  lang,
  theme: oneOf(/** @type {const} */ (["auto", "light", "dark"])),
});

/** The values of some attributes. @template {Record<string, { initial: unknown }>} T @typedef {{ [Name in keyof T]: T[Name]["initial"] }} Values */
/** A mode sees its own attributes' values too. @typedef {Values<ReturnType<typeof common>> & { queens: Square[], blocked: Square[], captions: { from: import("./moment.js").When, text: string }[] }} View */

/** These two are read together, in position.js. */
export const POSITION = /** @type {const} */ (["queens", "blocked"]);

/** @type {Record<string, Attribute<any>> | undefined} */
let all;

/** Every attribute but those of the position. Call once the modes are registered. */
export function allAttributes() {
  all ??= Object.assign(common(), ...modes.map(({ attributes }) => attributes));
  return /** @type {Record<string, Attribute<any>>} */ (all);
}

export const attributeNames = () => [...Object.keys(allAttributes()), ...POSITION];

/** @param {(attribute: Attribute<unknown>) => unknown} isWanted */
const initialValues = (isWanted) =>
  Object.fromEntries(
    Object.entries(allAttributes())
      .filter(([, attribute]) => isWanted(attribute))
      .map(([name, { initial }]) => [name, initial]),
  );

export const initialView = () =>
  /** @type {View} */ (
    /** @type {unknown} */ ({ ...initialValues(() => true), queens: [], blocked: [], captions: [] })
  );

/** The changes that drop the moment on show, for when the search changes. @returns {Partial<View>} */
export const fromTheStart = () => initialValues(({ isOfMoment }) => isOfMoment);

/**
 * Reads every attribute. One that is wrong keeps its last good value and gets a message.
 * @param {(name: string) => string | null} textOf
 * @param {View} previous
 * @param {boolean} hasEngine whether the wasm module is loaded
 */
export function readView(textOf, previous, hasEngine) {
  const view = initialView();
  /** @type {Map<string, Message>} */
  const problems = new Map();
  for (const [name, { read, allowed, keepsCase, needsEngine }] of Object.entries(allAttributes())) {
    const text = textOf(name);
    if (text === null || (needsEngine && !hasEngine)) continue;
    const value = read((keepsCase ? text : text.toLowerCase()).trim(), view, name);
    Reflect.set(view, name, value === undefined ? Reflect.get(previous, name) : value);
    if (value === undefined) {
      const shown = name === "n" ? "N" : name;
      problems.set(name, (lang) => words(lang).invalid(shown, text, allowed(lang, view)));
    }
  }
  if (!hasEngine) return { view, problems, parts: [] };

  const size = textOf("n") === null ? undefined : view.n;
  const { position, problem, parts = [] } = readPosition(textOf, size);
  if (problem) problems.set("queens", problem);
  const { n, queens, blocked } = previous;
  const lastGood = size === undefined || size === n ? { n, queens, blocked } : {};
  return { view: { ...view, ...(position ?? lastGood) }, problems, parts };
}

/** One value of a view as its attribute, or null where it needs none. @param {View} view @param {string} name */
export function writeAttribute(view, name) {
  if (name === "queens" || name === "blocked") {
    return view[name].length > 0 ? writeSquares(view.n, view[name]) : null;
  }
  const { initial, write = String } = allAttributes()[name];
  const value = Reflect.get(view, name);
  // Without `n`, a position would give the size.
  return name !== "n" && isSame(value, initial) ? null : write(value);
}

/** @param {View} view @returns {Record<string, string>} */
export function writeView(view) {
  const entries = attributeNames().map((name) => [name, writeAttribute(view, name)]);
  return Object.fromEntries(entries.filter(([, text]) => text !== null));
}

/** The names of the values that differ. @param {View} a @param {View} b */
export const differences = (a, b) =>
  attributeNames().filter((name) => !isSame(Reflect.get(a, name), Reflect.get(b, name)));

/** Every value is a primitive, or an array of them or of squares. @param {unknown} a @param {unknown} b */
const isSame = (a, b) => (Array.isArray(a) ? `${a}` === `${b}` : a === b);

/** The changes that start the same search with another seed. @param {View} view */
export const nextSeed = ({ seed }) => ({ ...fromTheStart(), seed: (seed + 1) % (MAX_SEED + 1) });
