import { strategyNames } from "../engine/search.js";
import { menu } from "../ui/widgets.js";
import { strategyText } from "./strategies.js";

/**
 * @param {import("../ui/language.js").Language} lang
 * @param {string} label @param {string} strategy @param {(strategy: string) => void} choose
 */
export function strategyPicker(lang, label, strategy, choose) {
  const choices = strategyNames().map(
    (name) => /** @type {const} */ ([name, strategyText(lang, name).name]),
  );
  return menu(label, strategy, choices, choose);
}
