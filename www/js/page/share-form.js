import { h } from "../ui/h.js";
import { select, typedIn } from "../ui/widgets.js";

/**
 * @typedef {object} Choices
 * @property {string[]} panels
 * @property {string} controls
 * @property {string} from
 * @property {string} to
 * @property {boolean} autoplay
 * @property {string} lang
 * @property {string} theme
 * @property {string} kind of figure
 * @property {boolean} tree
 */

/** @param {Record<string, string>} view @param {string} lang @param {string[]} allPanels @returns {Choices} */
export function choicesOf(view, lang, allPanels) {
  const [from = "", to = ""] = view.range?.split("-") ?? [];
  const panels = view.panels?.split(" ").filter(Boolean) ?? allPanels;
  return {
    panels,
    controls: view.controls ?? "full",
    from,
    to,
    autoplay: false,
    lang,
    theme: view.theme ?? "auto",
    kind: "png",
    tree: false,
  };
}

/** The view with the choices made, or null if its range is not one. @param {Record<string, string>} view @param {Choices} choices @param {string[]} allPanels */
export function viewWith(view, { panels, controls, from, to, autoplay, lang, theme }, allPanels) {
  const hasRange = from !== "" || to !== "";
  if (hasRange && !(/^\d{1,15}$/.test(from) && /^\d{1,15}$/.test(to) && Number(from) <= Number(to)))
    return null;
  const at = Number(view.at ?? 0);
  const all = {
    ...view,
    at: at === 0 || (hasRange && (at < Number(from) || at > Number(to))) ? null : view.at,
    range: hasRange ? `${from}-${to}` : null,
    autoplay: autoplay ? "" : null,
    panels: `${panels}` === `${allPanels}` ? null : panels.join(" "),
    controls: controls === "full" ? null : controls,
    lang,
    theme: theme === "auto" ? null : theme,
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => (value === null ? [] : [[name, value]])),
  );
}

/**
 * @param {Choices} choices
 * @param {(change: Partial<Choices>) => void} choose
 * @param {{ isFigure: boolean, hasSteps: boolean }} context
 * @param {typeof import("./words.js").WORDS.en.share} say
 */
export function shareForm(choices, choose, { isFigure, hasSteps }, say) {
  /** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set */
  const tick = (label, checked, set) =>
    h("label", {}, h("input", { type: "checkbox", checked, onchange: () => set(!checked) }), label);
  /** @param {"controls" | "lang" | "theme" | "kind"} name @param {Record<string, string>} options */
  const menu = (name, options) =>
    h(
      "label",
      {},
      h("span", {}, say.labels[name]),
      select(say.labels[name], choices[name], Object.entries(options), (value) =>
        choose({ [name]: value }),
      ),
    );
  /** @param {"from" | "to"} name */
  const step = (name) =>
    h("input", {
      type: "text",
      inputmode: "numeric",
      "aria-label": say.labels[name],
      placeholder: say.labels[name],
      value: choices[name],
      oninput: (/** @type {Event} */ event) => choose({ [name]: typedIn(event).trim() }),
    });
  const panels = Object.entries(say.panels)
    .filter(([name]) => !isFigure || name === "array")
    .map(([name, label]) =>
      tick(label, choices.panels.includes(name), (on) =>
        choose({
          panels: on ? [...choices.panels, name] : choices.panels.filter((panel) => panel !== name),
        }),
      ),
    );
  return h(
    "div.choices",
    {},
    isFigure ? menu("kind", say.kinds) : menu("controls", say.controls),
    h(
      "div.ticks",
      { role: "group", "aria-label": say.labels.panels },
      panels,
      isFigure && hasSteps && tick(say.tree, choices.tree, (tree) => choose({ tree })),
    ),
    hasSteps &&
      h(
        "div",
        { role: "group", "aria-label": say.labels.range },
        h("span", {}, say.labels.range),
        step("from"),
        "–",
        step("to"),
      ),
    !isFigure &&
      h(
        "div.ticks",
        {},
        tick(say.autoplay, choices.autoplay, (autoplay) => choose({ autoplay })),
      ),
    menu("lang", { en: "English", ko: "한국어" }),
    menu("theme", say.themes),
  );
}
