import css from "../../css/element.css";
import { paletteCss } from "./palette.js";
import { FONT_CSS } from "./shapes.js";

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * One sheet for all the elements of a document. Adopted, because a strict style policy ignores `<style>`.
 * @param {Document} document
 */
export function styleSheet(document) {
  let sheet = sheets.get(document);
  if (!sheet) {
    const light = paletteCss("light");
    const dark = paletteCss("dark");
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheets.set(document, sheet);
    sheet.replaceSync(
      `${css}.root{${FONT_CSS}${light}}@media screen{.root.dark{${dark}}}` +
        `@media screen and (prefers-color-scheme:dark){.root.auto{${dark}}}`,
    );
  }
  return sheet;
}
