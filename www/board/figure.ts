import type { Language } from "../ui/language.ts";
import type { Scene } from "../ui/shapes.ts";
import { axesOf } from "./axes.ts";
import { words } from "./figure-words.ts";
import type { Picture } from "./picture.ts";
import { boardScene } from "./scene.ts";
import { words as boardWords } from "./words.ts";

/** Where the queens and the blocked squares are, in words. */
export function describePosition(
  { queens, blocked = [], notes = [], ...labels }: Picture,
  lang: Language,
) {
  const say = words(lang);
  const { square } = axesOf(lang, labels);
  const sentences = [
    say.queens(queens.map(({ row, col }) => square([row, col]))),
    blocked.length > 0 && say.blocked(blocked.map(square)),
    notes.length > 0 && say.numbers(notes.map((note) => `${square(note.square)}: ${note.text}`)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A board with its caption, as a figure. */
export const boardFigure = (
  picture: Picture,
  caption: { label: string; sentence: string },
  lang: Language,
) => ({
  scene: ((...size) => boardScene(picture, ...size)) as Scene,
  name: boardWords(lang).name(picture.n),
  caption,
  description: `${describePosition(picture, lang)} ${caption.label}: ${caption.sentence}`,
});
