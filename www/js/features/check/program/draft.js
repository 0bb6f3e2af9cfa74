// The program being written, which survives a reload. Storage may be forbidden or full.

import { LANGUAGES } from "./source.js";

const KEY = "n-queens.program";

/** An empty `language` is told from the code. @typedef {{ code: string, language: import("./source.js").ProgramLanguage | "" }} Draft */

/** @returns {Draft | null} */
export function loadDraft() {
  try {
    const { code, language } = JSON.parse(localStorage.getItem(KEY) ?? "");
    return typeof code === "string"
      ? { code, language: Object.hasOwn(LANGUAGES, language) ? language : "" }
      : null;
  } catch {
    return null;
  }
}

/** Whether it was saved. @param {Draft} draft */
export function saveDraft(draft) {
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}
