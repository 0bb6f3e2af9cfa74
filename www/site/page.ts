// Runs index.html and embed.html: both are one element, set up from the address.

import { render } from "preact";
import type { NQueensElement } from "../element/element.ts";
import { module } from "../engine/modules/search.ts";
import { programTabs } from "../modes/check/pane.ts";
import { applyView, followInAddress, keptSettings, viewInAddress } from "./address.ts";
import { firstLessonHref, header } from "./header.tsx";
import { programTab } from "./program-tab.ts";
import { WORDS } from "./words.ts";

const element = document.querySelector("n-queens") as NQueensElement;
const bar = document.querySelector("header");
const root = document.documentElement;
const lesson = element.querySelector('[slot="lesson"]');
if (bar) programTabs.set(element, programTab);

const preferred = navigator.languages.find((language) => /^(en|ko)\b/.test(language));
const readersLanguage = preferred?.startsWith("ko") ? "ko" : "en";
// The element follows this when the address names no language, whatever was chosen before.
element.parentElement?.setAttribute("lang", readersLanguage);

const opening = viewInAddress();
const isLearning = !!bar && "lesson" in opening;
// The page plays unless its address names a moment; an embed does only what it is told.
if (isLearning) applyView(element, keptSettings(opening));
else applyView(element, bar && !("at" in opening) ? { autoplay: "", ...opening } : opening);

function updatePage() {
  const { lang: chosen = readersLanguage, theme = "auto" } = element.view;
  const lang = chosen === "ko" ? "ko" : "en";
  if (root.lang !== lang) root.lang = lang;
  if (root.className !== theme) root.className = theme;
  if (document.title !== WORDS[lang].title) document.title = WORDS[lang].title;
  if (bar) render(header(element, lang, isLearning), bar);
  const [href, textContent] = [firstLessonHref(element), WORDS[lang].learn.start];
  if (lesson && (lesson.textContent !== textContent || lesson.getAttribute("href") !== href))
    Object.assign(lesson, { href, textContent });
  return lang;
}

// Until this script runs, the page can say only that it has not loaded.
const fallback = element.querySelector(".fallback") as HTMLElement;
fallback.replaceChildren();
module.load().catch(() => fallback.append(WORDS[readersLanguage].needsWasm));

const lang = updatePage();
element.addEventListener("viewchange", updatePage);
if (isLearning) {
  const main = element.parentElement as HTMLElement;
  main.className = "learn";
  import("./learn/learn.tsx").then(
    ({ openLesson }) => openLesson(element, opening.lesson, lang),
    () => main.prepend(Object.assign(fallback, { textContent: WORDS[lang].learn.notLoaded })),
  );
} else if (bar) followInAddress(element);
