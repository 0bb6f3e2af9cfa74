import type { Solution } from "../engine/types.ts";
import { writeSolution } from "../engine/writing.ts";
import { copyButtonIn } from "../ui/copy-button.tsx";
import { h } from "../ui/h.ts";
import { addStyles } from "../ui/styles.ts";
import type { Context } from "../ui/widgets.ts";
import { menu } from "../ui/widgets.ts";
import css from "./copier.css";
import { words } from "./words.ts";

addStyles(css);

/** Copies a solution in the notation of the reader's choice. */
export class SolutionCopier {
  #context;
  #button;
  #chosen = "list";

  constructor(context: Context) {
    this.#context = context;
    this.#button = copyButtonIn(context);
  }

  render(solution: Solution | undefined, labels: Parameters<typeof writeSolution>[1]) {
    if (!solution) return null;
    const { lang, redraw } = this.#context;
    const texts = writeSolution(solution, labels);
    const chosen = texts.find(({ notation }) => notation === this.#chosen) ?? texts[0];
    const choose = (name: string) => {
      this.#chosen = name;
      redraw();
    };
    const choices = texts.map(
      ({ notation }) => [notation, words(lang).notations[notation]] as const,
    );
    return h(
      "div.copier",
      {},
      menu(words(lang).copyAs, chosen.notation, choices, choose),
      this.#button.render(chosen.text, lang),
    );
  }
}
