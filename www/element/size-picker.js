import { MAX_FIND_SIZE } from "../engine/limits.js";
import { h } from "../ui/h.js";
import { addStyles } from "../ui/styles.js";
import { iconButton } from "../ui/widgets.js";
import css from "./size-picker.css";
import { fromTheStart } from "./view.js";
import { words } from "./words.js";

addStyles(css);

/** @param {import("./mode.js").Host} host @param {import("./number-field.js").NumberField} field */
export function sizePicker({ view: { n }, lang, set }, field) {
  const say = words(lang);
  const pick = (/** @type {number} */ size) =>
    set({ n: size, queens: [], blocked: [], ...fromTheStart() });
  return h(
    "div.size",
    {},
    h("i", { "aria-hidden": true }, "N"),
    iconButton("minus", say.smaller, () => pick(n - 1), n > 0),
    field.render({ name: "N", label: say.size, value: n, min: 0, max: MAX_FIND_SIZE }, pick),
    iconButton("plus", say.larger, () => pick(n + 1), n < MAX_FIND_SIZE),
  );
}
