import { h } from "../ui/h.js";
import { readWholeNumber } from "../ui/numbers.js";
import { typedIn } from "../ui/widgets.js";
import { applyView } from "./address.js";

/** @import { NQueensElement } from "../element/element.js" */
/** @typedef {typeof import("./words.js").WORDS.en.share} Words */

/** The two fields for a range of steps. A range is accepted once the search is known to have it. */
export class RangeField {
  /** What is typed, until it is accepted. @type {string[] | null} */
  #draft = null;
  /** Why the draft is not accepted, or not yet. */
  problem = "";
  /** Goes to the last step unseen, so that the preview stays where it is. */
  #probe = /** @type {NQueensElement} */ (document.createElement("n-queens"));
  #say;
  #onChange;

  /** @param {Words} say @param {(range?: number[] | null) => void} onChange gets the range once it is accepted */
  constructor(say, onChange) {
    this.#say = say;
    this.#onChange = onChange;
    this.#probe.hidden = true;
  }

  /** @param {Record<string, string>} view @param {string[]} draft */
  async #type(view, draft) {
    this.#draft = draft;
    this.#probe.remove();
    if (draft.every((text) => !text.trim())) return this.#accept(null);
    const [from, to] = draft.map((text) => readWholeNumber(text));
    if (from === undefined || to === undefined || from > to) return this.#hold(this.#say.badRange);
    this.#hold(this.#say.checking);
    const last = await this.#reach(view, to);
    if (this.#draft !== draft) return;
    this.#probe.remove();
    if (last < to) this.#hold(this.#say.pastEnd(last));
    else this.#accept([from, to]);
  }

  /** That step, or the search's last if it has fewer. @param {Record<string, string>} view @param {number} step */
  async #reach({ range, at, autoplay, ...search }, step) {
    applyView(this.#probe, search);
    document.body.append(this.#probe);
    await this.#probe.seek(step);
    return Number(this.#probe.view.at);
  }

  /** @param {string} problem */
  #hold(problem) {
    this.problem = problem;
    this.#onChange();
  }

  /** @param {number[] | null} range */
  #accept(range) {
    this.problem = "";
    this.#onChange(range);
  }

  /** @param {Record<string, string>} view */
  render(view) {
    const { labels } = this.#say;
    const accepted = view.range?.split("-") ?? ["", ""];
    const isCurrent =
      this.problem || `${this.#draft?.map((text) => readWholeNumber(text))}` === `${accepted}`;
    const texts = isCurrent && this.#draft ? this.#draft : accepted;
    const [from, to] = [labels.from, labels.to].map((label, place) =>
      h("input", {
        type: "text",
        inputmode: "numeric",
        "aria-label": label,
        placeholder: label,
        value: texts[place],
        oninput: (/** @type {Event} */ event) => {
          const typed = typedIn(event);
          this.#type(
            view,
            texts.map((text, i) => (i === place ? typed : text)),
          );
        },
      }),
    );
    const group = { role: "group", "aria-label": labels.range };
    return h("div", group, h("span", {}, labels.range), from, "–", to);
  }

  dispose() {
    this.#draft = null;
    this.problem = "";
    this.#probe.remove();
  }
}
