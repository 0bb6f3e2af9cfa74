import type { ComponentProps } from "preact";
import { upTo } from "../engine/squares.ts";
import type { Language } from "../ui/language.ts";
import type { Picture } from "./picture.ts";
import { words } from "./words.ts";

/** The board as rows of cells, for screen readers and for input. */
export function gridRows(
  { n, base, by, queens, blocked = [], free = [], shaded = [], notes = [] }: Picture,
  lang: Language,
  cellProps: (row: number, col: number) => ComponentProps<"div">,
) {
  const contents = new Map<string, string[]>();
  const add = (square: number[], word: string) =>
    contents.set(`${square}`, [...(contents.get(`${square}`) ?? []), word]);
  for (const { row, col } of queens) add([row, col], words(lang).queen);
  for (const square of blocked) add(square, words(lang).blocked);
  for (const square of free) add(square, words(lang).free);
  for (const square of shaded) add(square, words(lang).attacked);
  for (const note of notes) add(note.square, note.text);

  return upTo(n).map((y) => {
    const cells = upTo(n).map((x) => {
      const [row, col] = by === "column" ? [x, y] : [y, x];
      const label = [
        words(lang).square(y + base, x + base),
        ...(contents.get(`${row},${col}`) ?? []),
      ];
      return <div aria-label={label.join(", ")} {...cellProps(row, col)} />;
    });
    return <div role="row">{cells}</div>;
  });
}
