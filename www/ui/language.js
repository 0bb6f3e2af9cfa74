// Each folder has its own words: English in words.js, and Korean in words.ko.js. The Korean is typed
// by the English, so a missing translation fails the type check.

import { Part } from "../engine/parts.js";

/** @typedef {"en" | "ko"} Language */
/** A message that is worded when it is shown, so that it follows the language. @typedef {(lang: Language) => string} Message */

/** @type {Part<unknown>[]} */
const korean = [];

/**
 * @template T
 * @param {T} en
 * @param {() => Promise<{ ko: T }>} importKorean
 * @returns {(lang: Language) => T} English stands in for Korean that has failed to load
 */
export function defineWords(en, importKorean) {
  const part = new Part(importKorean);
  korean.push(part);
  return (lang) => (lang === "ko" && part.value?.ko) || en;
}

/** What a language needs, for the code that has been imported so far. @param {Language} lang */
export const partsOfLanguage = (lang) => (lang === "ko" ? korean : []);

/** Loads a part, and then its words. @template T @param {Part<T>} part @param {Language} lang */
export async function loadWithWords(part, lang) {
  const exports = await part.load();
  await Promise.allSettled(partsOfLanguage(lang).map((words) => words.load()));
  return exports;
}
