// Frameworks assign properties where HTML has attributes, so each attribute has one.

import { flag } from "./attributes.ts";
import { NOT_A_SQUARE } from "./position.ts";
import { allAttributes, attributeNames, POSITION } from "./view.ts";

/** Every element has `lang` already. */
const propertyNames = () => attributeNames().filter((name) => name !== "lang");

function propertyOf(name: string, text: string | null) {
  const attribute = allAttributes()[name];
  if (attribute === flag) return text !== null && !/^(false|0)$/.test(text);
  return attribute?.isNumber && text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/**
 * An array as text that is read back exactly. It holds `[row, col]` squares, or else each row's
 * column, with -1 or null for none.
 */
function textOfSquares(array: unknown[]) {
  const isEmpty = (entry: unknown) => entry === null || entry === -1;
  const fits = (entry: unknown) => isEmpty(entry) || array.some((_, col) => col === entry);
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

function attributeOf(name: string, value: unknown) {
  if (value == null || value === false) return null;
  if (!Array.isArray(value)) return value === true ? "" : `${value}`;
  if (POSITION.some((squares) => squares === name)) return textOfSquares(value);
  return value.join(/^(range|sizes)$/.test(name) ? "-" : " ");
}

export function defineProperties(prototype: HTMLElement) {
  for (const name of propertyNames()) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement) {
        return propertyOf(name, this.getAttribute(name));
      },
      set(this: HTMLElement, value: unknown) {
        const written = attributeOf(name, value);
        if (written === null) this.removeAttribute(name);
        else this.setAttribute(name, written);
      },
    });
  }
}

/** Properties assigned before the element was defined would hide its own. */
export function adoptEarlyProperties(element: HTMLElement) {
  for (const name of propertyNames().filter((name) => Object.hasOwn(element, name))) {
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
