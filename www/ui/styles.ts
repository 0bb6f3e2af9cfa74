import base from "./base.css";
import controls from "./controls.css";
import { themeCss } from "./palette.ts";

const sources = [themeCss(".root"), base, controls];
/** The sheets that have been made of `sources` so far. */
const made = new WeakMap<Document, CSSStyleSheet[]>();

/** A module calls this as it loads, so that its CSS arrives with its code. */
export function addStyles(css: string) {
  sources.push(css);
}

/**
 * Gives a shadow root every style that has been added. All roots of a document share the sheets,
 * which are adopted because a strict style policy ignores `<style>`.
 */
export function adoptStyles(root: ShadowRoot) {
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
