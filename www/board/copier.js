import { writeSolution } from "../engine/writing.js";
import { copyButtonIn } from "../ui/copy-button.js";
import { h } from "../ui/h.js";
import { addStyles } from "../ui/styles.js";
import { menu } from "../ui/widgets.js";
import css from "./copier.css";
import { words } from "./words.js";

/** @import { Solution } from "../engine/types.js" */

addStyles(css);

/** Copies a solution in the notation of the reader's choice. */
export class SolutionCopier {
  #context;
  #button;
  /** @type {string} */
  #chosen = "list";

  /** @param {import("../ui/context.js").Context} context */
  constructor(context) {
    this.#context = context;
    this.#button = copyButtonIn(context);
  }

  /** @param {Solution | undefined} solution @param {Parameters<typeof writeSolution>[1]} labels */
  render(solution, labels) {
    if (!solution) return null;
    const { lang, redraw } = this.#context;
    const texts = writeSolution(solution, labels);
    const chosen = texts.find(({ notation }) => notation === this.#chosen) ?? texts[0];
    const choose = (/** @type {string} */ name) => {
      this.#chosen = name;
      redraw();
    };
    const choices = texts.map(
      ({ notation }) => /** @type {const} */ ([notation, words(lang).notations[notation]]),
    );
    return h(
      "div.copier",
      {},
      menu(words(lang).copyAs, chosen.notation, choices, choose),
      this.#button.render(chosen.text, lang),
    );
  }
}
