import { h } from "../ui/h.js";
import { readWholeNumber } from "../ui/numbers.js";
import { keys, selectAll, typedIn } from "../ui/widgets.js";
import { words } from "./words.js";

/** Long enough not to act on the "2" of "2.5", short enough to feel immediate. */
const TYPING_PAUSE_MILLIS = 450;

/** A field for a whole number. What is typed stays in it until it is right or the reader moves on. */
export class NumberField {
  #host;
  /** @type {string | null} */
  #draft = null;
  #timer = 0;
  #accepted = Number.NaN;

  /** @param {import("./mode.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {{ name: string, label: string, value: number, min: number, max: number }} field
   * @param {(value: number) => void} accept
   */
  render({ name, label, value, min, max }, accept) {
    const host = this.#host;
    if (value !== this.#accepted) {
      this.#draft = null;
      this.#accepted = value;
    }
    const isValid = (/** @type {string} */ typed) => readWholeNumber(typed, min, max) !== undefined;

    const submit = (typed = this.#draft) => {
      clearTimeout(this.#timer);
      if (typed === null) return;
      const number = readWholeNumber(typed, min, max);
      if (number === undefined) {
        host.warn((lang) => words(lang).invalid(name, typed, words(lang).wholeNumber(min, max)));
        return;
      }
      this.#draft = null;
      host.warn(null);
      if (number !== this.#accepted) accept(number);
    };
    const nudge = (/** @type {number} */ by) => () =>
      isValid(`${value + by}`) && submit(`${value + by}`);

    const shown = this.#draft ?? `${value}`;
    return h("input.number", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": label,
      "aria-invalid": isValid(shown) ? null : true,
      style: `--digits:${Math.min(shown.length, 8)}`,
      value: shown,
      oninput: (/** @type {Event} */ event) => {
        this.#draft = typedIn(event);
        host.warn(null);
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => submit(), TYPING_PAUSE_MILLIS);
      },
      // Selected, so that what is typed next replaces the number.
      onfocus: selectAll,
      onclick: (/** @type {Event} */ event) => void (this.#draft === null && selectAll(event)),
      onchange: () => submit(),
      onkeydown: keys({ Enter: () => submit(), ArrowUp: nudge(1), ArrowDown: nudge(-1) }),
    });
  }

  dispose() {
    clearTimeout(this.#timer);
  }
}
