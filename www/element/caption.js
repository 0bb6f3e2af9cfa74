// The author's sentences, in place of ours.

import { anyText } from "./attributes.js";
import { at, readMoment } from "./moment.js";
import { words } from "./words.js";

/** @import { View } from "./view.js" */
/** @typedef {{ label: string, sentence: string, authored?: string }} Caption `authored` is the author's for this moment */

/** Any longer would leave a figure no room for its board. */
const MOST_CHARACTERS = 300;

/** @type {import("./attributes.js").Attribute<string | null>} */
export const caption = {
  ...anyText,
  read: (text) => (text.length <= MOST_CHARACTERS ? text : undefined),
  allowed: (lang) => words(lang).shortText(MOST_CHARACTERS),
  isOfMoment: true,
};

/**
 * The children with `slot="caption"`. One that is wrong is left out, and gets a message.
 * @param {Element} element @param {View} view @param {Map<string, import("../ui/language.js").Message>} problems
 * @returns {View["captions"]}
 */
export function readCaptions(element, view, problems) {
  return [...element.querySelectorAll('[slot="caption"]')].flatMap((child) => {
    const when = child.getAttribute("data-at") ?? "0";
    const text = child.textContent.trim().replace(/\s+/g, " ");
    const from = readMoment(when.trim().toLowerCase(), view);
    if (from !== undefined && text.length <= MOST_CHARACTERS) return [{ from, text }];
    const [name, written, { allowed }] =
      from === undefined ? ["data-at", when, at] : ["caption", text, caption];
    problems.set(name, (lang) => words(lang).invalid(name, written, allowed(lang, view)));
    return [];
  });
}

/** @template {Caption} T @param {T} ours @param {View} view @returns {T} */
export function shownCaption(ours, view) {
  const sentence = ours.authored ?? view.caption ?? ours.sentence;
  return { ...ours, label: sentence && ours.label, sentence };
}
