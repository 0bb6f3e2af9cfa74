import type { NQueensElement } from "../element/element.ts";
import { typedIn } from "../ui/keys.ts";
import { readWholeNumber } from "../ui/numbers.ts";
import { applyView } from "./address.ts";
import type { ShareWords } from "./words.ts";

/** The two fields for a range of steps. A range is accepted once the search is known to have it. */
export class RangeField {
  /** What is typed, until it is accepted. */
  #draft: string[] | null = null;
  /** Why the draft is not accepted, or not yet. */
  problem = "";
  /** Goes to the last step unseen, so that the preview stays where it is. */
  #probe = document.createElement("n-queens") as NQueensElement;
  #say;
  #onChange;

  /** @param onChange gets the range once it is accepted */
  constructor(say: ShareWords, onChange: (range?: number[] | null) => void) {
    this.#say = say;
    this.#onChange = onChange;
    this.#probe.hidden = true;
  }

  async #type(view: Record<string, string>, draft: string[]) {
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

  /** That step, or the search's last if it has fewer. */
  async #reach({ range, at, autoplay, ...search }: Record<string, string>, step: number) {
    applyView(this.#probe, search);
    document.body.append(this.#probe);
    await this.#probe.seek(step);
    return Number(this.#probe.view.at);
  }

  #hold(problem: string) {
    this.problem = problem;
    this.#onChange();
  }

  #accept(range: number[] | null) {
    this.problem = "";
    this.#onChange(range);
  }

  render(view: Record<string, string>) {
    const { labels } = this.#say;
    const accepted = view.range?.split("-") ?? ["", ""];
    const isCurrent =
      this.problem || `${this.#draft?.map((text) => readWholeNumber(text))}` === `${accepted}`;
    const texts = isCurrent && this.#draft ? this.#draft : accepted;
    const [from, to] = [labels.from, labels.to].map((label, place) => (
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        placeholder={label}
        value={texts[place]}
        onInput={(event: Event) => {
          const typed = typedIn(event);
          this.#type(
            view,
            texts.map((text, i) => (i === place ? typed : text)),
          );
        }}
      />
    ));
    return (
      <div role="group" aria-label={labels.range}>
        <span>{labels.range}</span>
        {from}–{to}
      </div>
    );
  }

  dispose() {
    this.#draft = null;
    this.problem = "";
    this.#probe.remove();
  }
}
