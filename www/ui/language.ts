// Each folder has its own words: English in words.ts, and Korean in words.ko.ts. The Korean is typed
// by the English, so a missing translation fails the type check.

import { Part } from "../engine/parts.ts";

export type Language = "en" | "ko";
/** A message that is worded when it is shown, so that it follows the language. */
export type Message = (lang: Language) => string;

const korean: Part<unknown>[] = [];

/** @returns English stands in for Korean that has failed to load */
export function defineWords<T>(
  en: T,
  importKorean: () => Promise<{ ko: T }>,
): (lang: Language) => T {
  const part = new Part(importKorean);
  korean.push(part);
  return (lang) => (lang === "ko" && part.value?.ko) || en;
}

/** What a language needs, for the code that has been imported so far. */
export const partsOfLanguage = (lang: Language) => (lang === "ko" ? korean : []);

/** The language of the page around an element, across shadow roots. */
export function pageLanguage(element: Element): Language {
  const marked = element.parentElement?.closest("[lang]");
  if (marked) return /^ko\b/i.test(marked.getAttribute("lang") ?? "") ? "ko" : "en";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? pageLanguage(root.host) : "en";
}

/** Loads a part, and then its words. */
export async function loadWithWords<T>(part: Part<T>, lang: Language) {
  const exports = await part.load();
  await Promise.allSettled(partsOfLanguage(lang).map((words) => words.load()));
  return exports;
}
