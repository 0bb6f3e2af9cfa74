import { h } from "../ui/h.ts";
import { readWholeNumber } from "../ui/numbers.ts";
import { keys, selectAll, typedIn } from "../ui/widgets.ts";
import type { Host } from "./mode.ts";
import { words } from "./words.ts";

/** Long enough not to act on the "2" of "2.5", short enough to feel immediate. */
const TYPING_PAUSE_MILLIS = 450;

/** A field for a whole number. What is typed stays in it until it is right or the reader moves on. */
export class NumberField {
  #host;
  #draft: string | null = null;
  #timer = 0;
  #accepted = Number.NaN;

  constructor(host: Host) {
    this.#host = host;
  }

  render(
    {
      name,
      label,
      value,
      min,
      max,
    }: { name: string; label: string; value: number; min: number; max: number },
    accept: (value: number) => void,
  ) {
    const host = this.#host;
    if (value !== this.#accepted) {
      this.#draft = null;
      this.#accepted = value;
    }
    const isValid = (typed: string) => readWholeNumber(typed, min, max) !== undefined;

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
    const nudge = (by: number) => () => isValid(`${value + by}`) && submit(`${value + by}`);

    const shown = this.#draft ?? `${value}`;
    return h("input.number", {
      type: "text",
      inputmode: "numeric",
      autocomplete: "off",
      "aria-label": label,
      "aria-invalid": isValid(shown) ? null : true,
      style: `--digits:${Math.min(shown.length, 8)}`,
      value: shown,
      oninput: (event: Event) => {
        this.#draft = typedIn(event);
        host.warn(null);
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => submit(), TYPING_PAUSE_MILLIS);
      },
      // Selected, so that what is typed next replaces the number.
      onfocus: selectAll,
      onclick: (event: Event) => void (this.#draft === null && selectAll(event)),
      onchange: () => submit(),
      onkeydown: keys({ Enter: () => submit(), ArrowUp: nudge(1), ArrowDown: nudge(-1) }),
    });
  }

  dispose() {
    clearTimeout(this.#timer);
  }
}
