import base from "./base.css";
import controls from "./controls.css";
import { themeCss } from "./palette.js";

const sources = [themeCss(".root"), base, controls];
/** The sheets that have been made of `sources` so far. @type {WeakMap<Document, CSSStyleSheet[]>} */
const made = new WeakMap();

/** A module calls this as it loads, so that its CSS arrives with its code. @param {string} css */
export function addStyles(css) {
  sources.push(css);
}

/**
 * Gives a shadow root every style that has been added. All roots of a document share the sheets,
 * which are adopted because a strict style policy ignores `<style>`.
 * @param {ShadowRoot} root
 */
export function adoptStyles(root) {
  const document = root.ownerDocument;
  const sheets = made.get(document) ?? [];
  made.set(document, sheets);
  for (const css of sources.slice(sheets.length)) {
    const sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.push(sheet);
  }
  if (root.adoptedStyleSheets.at(-1) !== sheets.at(-1)) root.adoptedStyleSheets = sheets;
}
