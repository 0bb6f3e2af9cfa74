import { h } from "../dom/h.js";
import { select } from "../dom/widgets.js";
import { format, notationNames } from "../engine/notation.js";
import { copyButtonIn } from "./copy-button.js";

/** @import { Notation, Solution } from "../engine/types.js" */

/** @param {Solution} solution @param {Notation} notation */
function written(solution, notation) {
  try {
    return format(solution, notation);
  } catch {
    return null; // The notation has no room for a board of this size.
  }
}

/** Copies a solution in the notation of the reader's choice. */
export class SolutionCopier {
  #host;
  #button;
  /** @type {string} */
  #chosen = "list";

  /** @param {import("../modes/mode.js").Host} host */
  constructor(host) {
    this.#host = host;
    this.#button = copyButtonIn(host);
  }

  /** @param {Solution | undefined} solution */
  render(solution) {
    if (!solution) return null;
    const { text, redraw } = this.#host;
    const usable = notationNames().filter((name) => written(solution, name) !== null);
    const notation = usable.find((name) => name === this.#chosen) ?? "list";
    const choose = (/** @type {string} */ name) => {
      this.#chosen = name;
      redraw();
    };
    const choices = usable.map(
      (name) => /** @type {const} */ ([name, text.reading.notations[name]]),
    );
    return h(
      "div.copier",
      {},
      select(text.reading.copyAs, notation, choices, choose),
      this.#button.render(format(solution, notation), text.controls),
    );
  }
}
