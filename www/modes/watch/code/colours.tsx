import { parse } from "sugar-high/core";
import * as c from "sugar-high/lang/c";
import * as cpp from "sugar-high/lang/cpp";
import * as java from "sugar-high/lang/java";
import * as python from "sugar-high/lang/python";
import * as rust from "sugar-high/lang/rust";
import { type Line, plainText } from "./listing.ts";

const PLAIN_WORDS =
  "if then else for each in to do while end and or not return true false function let const var";
const pseudocode = { keywords: new Set(`${PLAIN_WORDS} ${PLAIN_WORDS.toUpperCase()}`.split(" ")) };

/** An author's listing may be in any language, so it gets the words and the comments of them all. */
const anyLanguage = {
  keywords: new Set(
    [c, cpp, java, python, rust, pseudocode].flatMap(({ keywords }) => [...keywords]),
  ),
  typeKeywords: c.typeKeywords,
  onCommentStart: (character: string, next: string) =>
    character + next === "# " ? 1 : c.onCommentStart?.(character, next),
  onCommentEnd: c.onCommentEnd,
};

const GRAMMARS: Record<string, Parameters<typeof parse>[1]> = {
  c,
  cpp,
  java,
  python,
  rust,
  javascript: anyLanguage,
  own: anyLanguage,
  pseudocode: { ...pseudocode, onQuote: () => 1 },
};
const COLOURED = ["keyword", "string", "comment"];

/** Each piece of each line as runs of text, the coloured ones in spans. */
export function coloured(lines: Line[], language: string) {
  const parsed = parse(plainText(lines), GRAMMARS[language]).lines;
  return lines.map(({ pieces }, place) => {
    const types = (parsed[place]?.tokens ?? []).flatMap(({ type, value }) =>
      value.split("").map(() => (COLOURED.includes(type) ? type : "")),
    );
    return pieces.map(({ text }) => {
      const runs: { type: string | undefined; text: string }[] = [];
      for (const character of text.split("")) {
        const type = types.shift();
        const last = runs.at(-1);
        if (last && last.type === type) last.text += character;
        else runs.push({ type, text: character });
      }
      return runs.map(({ type, text }) => (type ? <span class={`${type}`}>{text}</span> : text));
    });
  });
}
