import { MAX_FIND_SIZE } from "../engine/limits.ts";
import { IconButton } from "../ui/button.tsx";
import { addStyles } from "../ui/styles.ts";
import type { Host } from "./mode.ts";
import { NumberField } from "./number-field.tsx";
import css from "./size-picker.css";
import { fromTheStart } from "./view.ts";
import { words } from "./words.ts";

addStyles(css);

export function sizePicker({ view: { n }, lang, set }: Host) {
  const say = words(lang);
  const pick = (size: number) => set({ n: size, queens: [], blocked: [], ...fromTheStart() });
  return (
    <div class="size">
      <i aria-hidden="true">{"N"}</i>
      <IconButton icon="minus" label={say.smaller} onPress={() => pick(n - 1)} isEnabled={n > 0} />
      <NumberField
        name="N"
        label={say.size}
        value={n}
        min={0}
        max={MAX_FIND_SIZE}
        onAccept={pick}
      />
      <IconButton
        icon="plus"
        label={say.larger}
        onPress={() => pick(n + 1)}
        isEnabled={n < MAX_FIND_SIZE}
      />
    </div>
  );
}
