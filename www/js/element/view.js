// Attributes and URL parameters, read into view. Published posts depend on every name here.

import { MAX_FIND_SIZE, MAX_SEED, MAX_SIZE } from "../engine/limits.js";
import { strategyNames } from "../engine/search.js";
import { writeSquares } from "../engine/writing.js";
import { readPosition } from "./position.js";
import { words } from "./words.js";

/** @import { Message } from "../ui/language.js" */
/** @import { Square } from "../engine/types.js" */

const MODES = /** @type {const} */ (["watch", "solutions", "compare", "count", "play"]);
export const TABS = /** @type {const} */ (["output", "code", "tree"]);
const PANELS = /** @type {const} */ (["array", ...TABS, "stats"]);
const CONTROLS = /** @type {const} */ (["full", "player", "none"]);
const THEMES = /** @type {const} */ (["auto", "light", "dark"]);
const LISTINGS = /** @type {const} */ (["pseudocode", "c", "python", "javascript", "rust"]);

export const DEFAULTS = {
  n: 4,
  mode: /** @type {typeof MODES[number]} */ ("watch"),
  strategy: "backtracking",
  versus: "exhaustive",
  seed: 0,
  at: /** @type {number | null} */ (null),
  range: /** @type {[number, number] | null} */ (null),
  autoplay: false,
  speed: /** @type {number | null} */ (null),
  panels: /** @type {readonly (typeof PANELS[number])[]} */ (PANELS),
  controls: /** @type {typeof CONTROLS[number]} */ ("full"),
  queens: /** @type {Square[]} */ ([]),
  blocked: /** @type {Square[]} */ ([]),
  unique: false,
  counts: false,
  base: 0,
  by: /** @type {"row" | "column"} */ ("row"),
  code: /** @type {typeof LISTINGS[number]} */ ("pseudocode"),
  lang: /** @type {"en" | "ko" | null} */ (null),
  theme: /** @type {typeof THEMES[number]} */ ("auto"),
};

/** @typedef {typeof DEFAULTS} View */
/** @typedef {keyof View} Name */

export const NAMES = /** @type {Name[]} */ (Object.keys(DEFAULTS));

/** The mode, or "large" where the board is too large for it. @param {View} view */
export const viewKind = ({ mode, n }) => (n > MAX_SIZE && mode !== "count" ? "large" : mode);

/** @param {string} text @param {number} min @param {number} max */
export function readWholeNumber(text, min, max) {
  // NFKC turns the full-width digits of East Asian keyboards into plain ones.
  const digits = text.normalize("NFKC").trim();
  const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : -1;
  return number >= min && number <= max ? number : undefined;
}

/**
 * @template T
 * @typedef {{ read: (text: string) => T | undefined, allowed: (say: typeof import("./words.js").en) => string }} Reader
 */

/** @param {number} max @returns {Reader<number>} */
const wholeNumber = (max) => ({
  read: (text) => readWholeNumber(text, 0, max),
  allowed: (say) => say.wholeNumber(0, max),
});

/** @template {string} T @param {() => readonly T[]} values @returns {Reader<T>} */
const oneOf = (values) => ({
  read: (text) => values().find((value) => value === text),
  allowed: (say) => say.oneOf(values()),
});

/** @type {Reader<boolean>} */
const flag = {
  // Frameworks write `autoplay="false"`, and XHTML `autoplay="autoplay"`.
  read: (text) =>
    /^(|true|1|autoplay|unique|counts)$/.test(text)
      ? true
      : /^(false|0)$/.test(text)
        ? false
        : undefined,
  allowed: (say) => say.oneOf(["true", "false"]),
};

const step = wholeNumber(Number.MAX_SAFE_INTEGER);
const language = oneOf(() => /** @type {const} */ (["en", "ko"]));

/** @type {{ [N in Exclude<Name, "queens" | "blocked">]: Reader<View[N]> }} */
const READERS = {
  n: wholeNumber(MAX_FIND_SIZE),
  mode: oneOf(() => MODES),
  strategy: oneOf(strategyNames),
  versus: oneOf(strategyNames),
  seed: wholeNumber(MAX_SEED),
  at: step,
  range: {
    read(text) {
      const [from, to, ...more] = text.split(/[-\u2013]/).map(step.read);
      return from !== undefined && to !== undefined && from <= to && !more.length
        ? [from, to]
        : undefined;
    },
    allowed: (say) => say.range,
  },
  autoplay: flag,
  speed: {
    read: (text) => (text === "max" ? Infinity : Number(text) > 0 ? Number(text) : undefined),
    allowed: (say) => say.speed,
  },
  panels: {
    read(text) {
      const words = text.match(/[^\s,]+/g) ?? [];
      const panels = words.flatMap((word) => PANELS.filter((panel) => panel === word));
      return panels.length === words.length ? panels : undefined;
    },
    allowed: (say) => say.anyOf(PANELS),
  },
  controls: oneOf(() => CONTROLS),
  unique: flag,
  counts: flag,
  base: wholeNumber(1),
  by: oneOf(() => /** @type {const} */ (["row", "column"])),
  code: oneOf(() => LISTINGS),
  lang: { ...language, read: (text) => (text ? language.read(text.split(/[-_]/)[0]) : null) },
  theme: oneOf(() => THEMES),
};

/** The view that need the wasm module to be read. */
const NEED_ENGINE = ["strategy", "versus"];

/**
 * Reads every attribute. One that is wrong keeps its last good value and gets a message.
 * @param {(name: Name) => string | null} attribute
 * @param {View} previous
 * @param {boolean} engineIsLoaded
 */
export function readView(attribute, previous, engineIsLoaded) {
  const view = { ...DEFAULTS };
  /** @type {Map<string, Message>} */
  const problems = new Map();
  for (const [key, reader] of Object.entries(READERS)) {
    const name = /** @type {Name} */ (key);
    const written = attribute(name);
    if (written === null || (!engineIsLoaded && NEED_ENGINE.includes(name))) continue;
    const value = reader.read(written.trim().toLowerCase());
    Object.assign(view, { [name]: value === undefined ? previous[name] : value });
    if (value === undefined) {
      const shown = name === "n" ? "N" : name;
      problems.set(name, (lang) =>
        words(lang).invalid(shown, written, reader.allowed(words(lang))),
      );
    }
  }
  if (engineIsLoaded) {
    const written = { queens: attribute("queens"), blocked: attribute("blocked") };
    const position = readPosition(written, attribute("n") === null ? undefined : view.n);
    if (typeof position !== "function") Object.assign(view, position);
    else {
      problems.set("queens", position);
      if (attribute("n") === null) view.n = previous.n;
      if (view.n === previous.n) {
        view.queens = previous.queens;
        view.blocked = previous.blocked;
      }
    }
  }
  return { view, problems };
}

/** A setting as its attribute, or null where the default needs none. @param {View} view @param {Name} name */
export function writeAttribute(view, name) {
  const value = view[name];
  if (name !== "n" && `${value}` === `${DEFAULTS[name]}`) return null;
  if (name === "queens" || name === "blocked") return writeSquares(view.n, view[name]);
  if (value === true) return "";
  if (value === Infinity) return "max";
  return Array.isArray(value) ? value.join(name === "range" ? "-" : " ") : `${value}`;
}
