// Frameworks assign properties where HTML has attributes, so each attribute has one.

import { flag } from "./attributes.js";
import { NOT_A_SQUARE } from "./position.js";
import { allAttributes, attributeNames, POSITION } from "./view.js";

/** Every element has `lang` already. */
const propertyNames = () => attributeNames().filter((name) => name !== "lang");

/** @param {string} name @param {string | null} text */
function propertyOf(name, text) {
  const attribute = allAttributes()[name];
  if (attribute === flag) return text !== null && !/^(false|0)$/.test(text);
  return attribute?.isNumber && text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/**
 * An array as text that is read back exactly. It holds `[row, col]` squares, or else each row's
 * column, with -1 or null for none.
 * @param {unknown[]} array
 */
function textOfSquares(array) {
  const isEmpty = (/** @type {unknown} */ entry) => entry === null || entry === -1;
  const fits = (/** @type {unknown} */ entry) =>
    isEmpty(entry) || array.some((_, col) => col === entry);
  // Names would not give the size of a board whose last rows are empty.
  if (array.some(isEmpty) && array.every(fits))
    return JSON.stringify(array.map((col) => col ?? -1));
  const names = array.map((entry, row) => {
    const square = Array.isArray(entry) ? entry : [row, entry];
    const isWhole =
      square.length === 2 && square.every((line) => Number.isInteger(line) && line >= 0);
    return isWhole ? `r${square[0] + 1}c${square[1] + 1}` : NOT_A_SQUARE;
  });
  return names.filter((_, row) => !isEmpty(array[row])).join(" ");
}

/** @param {string} name @param {unknown} value */
function attributeOf(name, value) {
  if (value == null || value === false) return null;
  if (!Array.isArray(value)) return value === true ? "" : `${value}`;
  if (POSITION.some((squares) => squares === name)) return textOfSquares(value);
  return value.join(/^(range|sizes)$/.test(name) ? "-" : " ");
}

/** @param {HTMLElement} prototype */
export function defineProperties(prototype) {
  for (const name of propertyNames()) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      /** @this {HTMLElement} */
      get() {
        return propertyOf(name, this.getAttribute(name));
      },
      /** @this {HTMLElement} @param {unknown} value */
      set(value) {
        const written = attributeOf(name, value);
        if (written === null) this.removeAttribute(name);
        else this.setAttribute(name, written);
      },
    });
  }
}

/** Properties assigned before the element was defined would hide its own. @param {HTMLElement} element */
export function adoptEarlyProperties(element) {
  for (const name of propertyNames().filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
