// The view is one plain value that decides all that is on screen. Attributes and URL parameters
// are its written form, so published posts depend on every name here.

import { MAX_FIND_SIZE, MAX_SEED } from "../engine/limits.ts";
import { DEFAULT_STRATEGY, strategyNames } from "../engine/search.ts";
import type { Square } from "../engine/types.ts";
import { writeSquares } from "../engine/writing.ts";
import type { When } from "../player/host.ts";
import type { Language, Message } from "../ui/language.ts";
import {
  type Attribute,
  type Attributes,
  anyOf,
  flag,
  oneOf,
  oneOfLate,
  wholeNumber,
} from "./attributes.ts";
import { caption } from "./caption.ts";
import { at, range } from "./moment.ts";
import { readPosition } from "./position.ts";
import { modes } from "./registry.ts";
import { words } from "./words.ts";

export const TABS = ["output", "code", "tree"] as const;
export const PANELS = ["array", ...TABS, "stats"] as const;
const LANGUAGES = ["en", "ko"] as const;

export const strategy = (initial: string): Attribute<string> => ({
  ...oneOfLate(initial, strategyNames),
  needsEngine: true,
});

const speed: Attribute<number | null> = {
  initial: null,
  read(text) {
    if (text === "max") return Infinity;
    return Number(text) > 0 ? Number(text) : undefined;
  },
  allowed: (lang) => words(lang).speed,
  write: (steps) => (steps === Infinity ? "max" : `${steps}`),
  isNumber: true,
};

/** Null follows the page. */
const lang: Attribute<Language | null> = {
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
  // Count mode has both of its own unless one of them is named.
  panels: { ...anyOf<string>([...PANELS, "table", "chart"]), initial: PANELS as readonly string[] },
  controls: oneOf(["full", "player", "none"] as const),
  base: wholeNumber(0, 1),
  by: oneOf(["row", "column"] as const),
  lang,
  theme: oneOf(["auto", "light", "dark"] as const),
});

/** The values of some attributes. */
export type Values<T extends Record<string, { initial: unknown }>> = {
  [Name in keyof T]: T[Name]["initial"];
};
/** A mode sees its own attributes' values too. */
export type View = Values<ReturnType<typeof common>> & {
  queens: Square[];
  blocked: Square[];
  captions: { from: When; text: string }[];
};

/** These two are read together, in position.ts. */
export const POSITION = ["queens", "blocked"] as const;

let all: Attributes | undefined;

/** Every attribute but those of the position. Call once the modes are registered. */
export function allAttributes() {
  all ??= Object.assign(common(), ...modes.map(({ attributes }) => attributes)) as Attributes;
  return all;
}

export const attributeNames = () => [...Object.keys(allAttributes()), ...POSITION];

const initialValues = (isWanted: (attribute: Attribute<unknown>) => unknown) =>
  Object.fromEntries(
    Object.entries(allAttributes())
      .filter(([, attribute]) => isWanted(attribute))
      .map(([name, { initial }]) => [name, initial]),
  );

export const initialView = () =>
  ({ ...initialValues(() => true), queens: [], blocked: [], captions: [] }) as unknown as View;

/** The changes that drop the moment on show, for when the search changes. */
export const fromTheStart = (): Partial<View> => initialValues(({ isOfMoment }) => isOfMoment);

/**
 * Reads every attribute. One that is wrong keeps its last good value and gets a message.
 * @param hasEngine whether the wasm module is loaded
 */
export function readView(
  textOf: (name: string) => string | null,
  previous: View,
  hasEngine: boolean,
) {
  const view = initialView();
  const problems = new Map<string, Message>();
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

/** One value of a view as its attribute, or null where it needs none. */
export function writeAttribute(view: View, name: string) {
  if (name === "queens" || name === "blocked") {
    return view[name].length > 0 ? writeSquares(view.n, view[name]) : null;
  }
  const { initial, write = String } = allAttributes()[name];
  const value = Reflect.get(view, name);
  // Without `n`, a position would give the size.
  return name !== "n" && isSame(value, initial) ? null : write(value);
}

export function writeView(view: View): Record<string, string> {
  const entries = attributeNames().map((name) => [name, writeAttribute(view, name)]);
  return Object.fromEntries(entries.filter(([, text]) => text !== null));
}

/** The names of the values that differ. */
export const differences = (a: View, b: View) =>
  attributeNames().filter((name) => !isSame(Reflect.get(a, name), Reflect.get(b, name)));

/** Every value is a primitive, or an array of them or of squares. */
const isSame = (a: unknown, b: unknown) => (Array.isArray(a) ? `${a}` === `${b}` : a === b);

/** The changes that start the same search with another seed. */
export const nextSeed = ({ seed }: View) => ({
  ...fromTheStart(),
  seed: (seed + 1) % (MAX_SEED + 1),
});
