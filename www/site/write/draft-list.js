import { h } from "../../ui/h.js";
import { iconButton } from "../../ui/widgets.js";
import { words } from "./words.js";

/** @import { Draft, Drafts } from "./drafts.js" */

const LONGEST_TITLE = 80;

/** Those with a letter in them, if there are any. @param {string} code */
function linesOf(code) {
  const lines = code.match(/\S.*/g) ?? [];
  const worded = lines.filter((line) => /\p{L}/u.test(line));
  return worded.length > 0 ? worded : lines;
}

/** Drafts often begin alike, so each is named by the line that the fewest texts share. @param {string[]} texts */
function titlesOf(texts) {
  const lines = texts.map((text) => [...new Set(linesOf(text))]);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const line of lines.flat()) counts.set(line, (counts.get(line) ?? 0) + 1);
  const countOf = (/** @type {string} */ line) => counts.get(line) ?? 0;
  return lines.map((own) => own.sort((a, b) => countOf(a) - countOf(b))[0]);
}

/** Offers back the drafts that are not in the editor. */
export class DraftList {
  isOpen = false;
  #host;
  #drafts;
  #starters;
  #onPick;

  /**
   * @param {import("../../element/mode.js").Host} host @param {Drafts} drafts
   * @param {string[]} starters @param {(draft: Draft) => void} onPick
   */
  constructor(host, drafts, starters, onPick) {
    this.#host = host;
    this.#drafts = drafts;
    this.#starters = starters;
    this.#onPick = onPick;
    addEventListener("storage", () => {
      drafts.refresh();
      host.redraw();
    });
  }

  /** @param {Drafts["others"]} others */
  #rows(others) {
    const { lang, redraw } = this.#host;
    const say = words(lang).drafts;
    const drafts = this.#drafts;
    const titles = titlesOf([...others.map(({ code }) => code), ...this.#starters]);
    const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });
    return others.map((draft, i) => {
      const title = titles[i].slice(0, LONGEST_TITLE);
      const facts = [
        say.lines(draft.code.trimEnd().split("\n").length),
        drafts.isSafe(draft) ? draft.time && dates.format(draft.time) : say.unsaved,
      ];
      const remove = () => {
        if (confirm(say.confirm(title))) drafts.delete(draft);
        redraw();
      };
      return h(
        "div.bar",
        {},
        h(
          "button.draft",
          { type: "button", title: say.open, onclick: () => this.#onPick(draft) },
          h("code", {}, title),
          h("small", {}, facts.filter(Boolean).join(" · ")),
        ),
        iconButton("close", say.delete, remove),
      );
    });
  }

  render() {
    const { lang, redraw } = this.#host;
    const drafts = this.#drafts;
    const { others, current } = drafts;
    const say = words(lang);
    const ontoggle = (/** @type {Event} */ event) => {
      this.isOpen = /** @type {HTMLDetailsElement} */ (event.currentTarget).open;
      redraw();
    };
    const warning = others.some((draft) => !drafts.isSafe(draft))
      ? say.drafts.notSaved
      : !drafts.isSafe(current) && say.notSaved;
    return [
      warning && h("p.warning", { role: "alert" }, warning),
      others.length > 0 &&
        h(
          "details.drafts",
          { open: this.isOpen, ontoggle },
          h("summary", {}, say.drafts.title(others.length)),
          this.isOpen && h("div", {}, this.#rows(others)),
        ),
    ];
  }
}
