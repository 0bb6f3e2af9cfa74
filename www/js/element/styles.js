import css from "../../css/element.css";
import { paletteCss } from "../draw/palette.js";
import { FONT_CSS } from "../draw/shapes.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** One sheet for all elements. Adopted, because a strict style policy ignores `<style>`. */
export function styleSheet() {
  if (!sheet) {
    const [light, dark] = [paletteCss("light"), paletteCss("dark")];
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `${css}.root{${FONT_CSS}${light}}@media screen{.root.dark{${dark}}}` +
        `@media screen and (prefers-color-scheme:dark){.root.auto{${dark}}}`,
    );
  }
  return sheet;
}
