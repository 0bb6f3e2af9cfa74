import type { ComponentChildren } from "preact";
import { MAX_FIND_SIZE } from "../engine/limits.ts";
import { Button } from "../ui/button.tsx";
import { addStyles } from "../ui/styles.ts";
import css from "./heading.css";
import { focusBoard } from "./keyboard.ts";
import type { Host, Slots } from "./mode.ts";
import { NumberField } from "./number-field.tsx";
import { fromTheStart } from "./view.ts";
import { words } from "./words.ts";

addStyles(css);

/** The sizes that are one click away. */
const SIZES = [4, 5, 6, 8];

function SizePicker({ host: { view, lang, set } }: { host: Host }) {
  const say = words(lang);
  const pick = (n: number) => set({ n, queens: [], blocked: [], ...fromTheStart() });
  // After a click, Space should pause the search, and not press the same button again.
  const onClick = ({ target, detail }: MouseEvent) =>
    detail > 0 && target instanceof HTMLButtonElement && focusBoard(target);
  return (
    <div class="size" role="group" aria-label="N" onClick={onClick}>
      <i aria-hidden="true">N</i>
      {SIZES.map((n) => (
        <Button label={`${n}`} aria-pressed={n === view.n} onPress={() => pick(n)} />
      ))}
      <NumberField
        name="N"
        label={say.size}
        value={view.n}
        min={0}
        max={MAX_FIND_SIZE}
        placeholder={SIZES.includes(view.n) ? say.otherSize : undefined}
        onAccept={pick}
      />
    </div>
  );
}

interface Props {
  host: Host;
  /** Left out until the element has started. */
  text: Slots["heading"];
  picksSize: boolean;
  /** A way to somewhere else. */
  children: ComponentChildren;
}

/** What the reader is looking at, and the picker for N. */
export const Heading = ({ host, text, picksSize, children }: Props) => (
  <div class="heading">
    {text && (
      <>
        <p class="title">{text.title}</p>
        <p class="purpose">{text.line}</p>
        {picksSize && <SizePicker host={host} />}
        <div class="onward">{children}</div>
      </>
    )}
  </div>
);
