// Runs index.html and embed.html: both are one element, set up from the address.

import { render } from "../dom/h.js";
import { followInAddress } from "./address.js";
import { header } from "./header.js";
import { WORDS } from "./words.js";

const element = /** @type {import("../element.js").NQueensElement} */ (
  document.querySelector("n-queens")
);
const bar = document.querySelector("header");
const root = document.documentElement;
const parameters = new URLSearchParams(location.search);

const preferred = navigator.languages.find((language) => /^(en|ko)\b/.test(language));
root.lang = preferred?.startsWith("ko") ? "ko" : "en";

// Only the element's own attributes are copied: a link must not be able to set `onclick` or `style`.
const { observedAttributes } = /** @type {typeof import("../element.js").NQueensElement} */ (
  element.constructor
);
for (const name of observedAttributes) {
  const value = parameters.get(name);
  if (value !== null) element.setAttribute(name, value);
}

// The page plays unless its address names a moment; an embed does only what it is told.
if (bar && !parameters.has("at") && !parameters.has("autoplay"))
  element.setAttribute("autoplay", "");

function dress() {
  const { lang = root.lang, theme = "auto" } = element.view;
  const words = WORDS[lang === "ko" ? "ko" : "en"];
  if (root.lang !== lang) root.lang = lang;
  if (root.className !== theme) root.className = theme;
  if (document.title !== words.title) document.title = words.title;
  if (bar) render(bar, header(element, words));
}

dress();
element.addEventListener("viewchange", dress);
if (bar) followInAddress(element);
