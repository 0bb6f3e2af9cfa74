import { axesOf } from "./axes.js";
import { words } from "./figure-words.js";
import { boardScene } from "./scene.js";
import { words as boardWords } from "./words.js";

/** @import { Picture } from "./picture.js" */
/** @import { Language } from "../ui/language.js" */

/** Where the queens and the blocked squares are, in words. @param {Picture} picture @param {Language} lang */
export function describePosition({ queens, blocked = [], notes = [], ...labels }, lang) {
  const say = words(lang);
  const { square } = axesOf(lang, labels);
  const sentences = [
    say.queens(queens.map(({ row, col }) => square([row, col]))),
    blocked.length > 0 && say.blocked(blocked.map(square)),
    notes.length > 0 && say.numbers(notes.map((note) => `${square(note.square)}: ${note.text}`)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A board with its caption, as a figure. @param {Picture} picture @param {{ label: string, sentence: string }} caption @param {Language} lang */
export const boardFigure = (picture, caption, lang) => ({
  /** @type {import("../ui/surface.js").Scene} */
  scene: (...size) => boardScene(picture, ...size),
  name: boardWords(lang).name(picture.n),
  caption,
  description: `${describePosition(picture, lang)} ${caption.label}: ${caption.sentence}`,
});
