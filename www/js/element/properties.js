// Frameworks assign properties where HTML has attributes, so each attribute has one.

import { flag } from "./attributes.js";
import { allAttributes, attributeNames } from "./view.js";

/** Every element has `lang` already. */
const propertyNames = () => attributeNames().filter((name) => name !== "lang");

/** @param {string} name @param {string | null} text */
function propertyOf(name, text) {
  const attribute = allAttributes()[name];
  if (attribute === flag) return text !== null && !/^(false|0)$/.test(text);
  return attribute?.isNumber && text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** @param {string} name @param {unknown} value */
function attributeOf(name, value) {
  if (value == null || value === false) return null;
  // In round brackets, so that two squares are not taken for a matrix.
  if (Array.isArray(value) && Array.isArray(value[0])) return `(${value.join(") (")})`;
  if (Array.isArray(value)) return value.join(name === "range" ? "-" : " ");
  return value === true ? "" : `${value}`;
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
