import { MAX_FIND_SIZE } from "../engine/limits.ts";
import { h } from "../ui/h.ts";
import { addStyles } from "../ui/styles.ts";
import { iconButton } from "../ui/widgets.ts";
import type { Host } from "./mode.ts";
import type { NumberField } from "./number-field.tsx";
import css from "./size-picker.css";
import { fromTheStart } from "./view.ts";
import { words } from "./words.ts";

addStyles(css);

export function sizePicker({ view: { n }, lang, set }: Host, field: NumberField) {
  const say = words(lang);
  const pick = (size: number) => set({ n: size, queens: [], blocked: [], ...fromTheStart() });
  return h(
    "div.size",
    {},
    h("i", { "aria-hidden": true }, "N"),
    iconButton("minus", say.smaller, () => pick(n - 1), n > 0),
    field.render({ name: "N", label: say.size, value: n, min: 0, max: MAX_FIND_SIZE }, pick),
    iconButton("plus", say.larger, () => pick(n + 1), n < MAX_FIND_SIZE),
  );
}
