import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { useElement } from "../ui/context.ts";
import { Surface } from "../ui/surface.tsx";
import { gridRows } from "./grid.tsx";
import { Motion } from "./motion.ts";
import type { Picture } from "./picture.ts";
import { boardScene } from "./scene.ts";
import { words } from "./words.ts";

interface Props {
  picture: Picture;
  /** How long queens take to move. */
  millis?: number;
  /** Whether a queen that changes column is the same queen. */
  slides?: boolean;
  /** A board that changes all the time is only named to a screen reader. */
  isChanging?: boolean;
  /** What a screen reader gets in place of the table. */
  children?: ComponentChildren;
}

/** An animated board that fills its parent, and the same board as a table for screen readers. */
export function Board({ picture, millis = 0, slides = false, isChanging, children }: Props) {
  const { lang, reducesMotion, redraw } = useElement();
  const motion = useMemo(() => new Motion(), []);
  const shown = motion.at(picture, performance.now(), reducesMotion ? 0 : millis, slides);
  if (motion.moving) redraw();
  const hasCells = !isChanging && picture.n > 0;
  return (
    <>
      <Surface scene={(...frame) => boardScene(shown, ...frame)} />
      {children ?? (
        <div
          class="unseen"
          role={hasCells ? "table" : "img"}
          aria-label={words(lang).name(picture.n)}
        >
          {hasCells && gridRows(picture, lang, () => ({ role: "cell" }))}
        </div>
      )}
    </>
  );
}
