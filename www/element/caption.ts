// The author's sentences, in place of ours.

import type { Message } from "../ui/language.ts";
import { type Attribute, anyText } from "./attributes.ts";
import { at, readMoment } from "./moment.ts";
import type { View } from "./view.ts";
import { words } from "./words.ts";

/** `authored` is the author's for this moment. */
export type Caption = { label: string; sentence: string; authored?: string };

/** Any longer would leave a figure no room for its board. */
export const MOST_CHARACTERS = 300;

export const caption: Attribute<string | null> = {
  ...anyText,
  read: (text) => (text.length <= MOST_CHARACTERS ? text : undefined),
  allowed: (lang) => words(lang).shortText(MOST_CHARACTERS),
  isOfMoment: true,
};

/** The children with `slot="caption"`. One that is wrong is left out, and gets a message. */
export function readCaptions(
  element: Element,
  view: View,
  problems: Map<string, Message>,
): View["captions"] {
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

export function shownCaption<T extends Caption>(ours: T, view: View): T {
  const sentence = ours.authored ?? view.caption ?? ours.sentence;
  return { ...ours, label: sentence && ours.label, sentence };
}
