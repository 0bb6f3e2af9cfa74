import type { View } from "./share-form.tsx";

/**
 * Share's moment and its range are two choices, but an element can only be inside its range. This
 * remembers what the preview cannot show, so that neither choice spoils the other.
 */
export class MomentKeeper {
  /** The moment that the author chose, and the step that the range has moved the preview to. */
  #moved: { from: string; to: string } | undefined;
  /** The range, while the format has no use for it. */
  #unused: string | undefined;

  /** What the preview is to show of the author's choices. */
  shown({ range, at = "0", ...view }: View, usesRange: boolean): View {
    this.#unused = usesRange ? undefined : range;
    this.#moved = undefined;
    if (!range || !usesRange) return { ...view, at };
    const [first, last] = range.split("-").map(Number);
    if (Number(at) < first || Number(at) > last) this.#moved = { from: at, to: `${first}` };
    return { ...view, range, at: this.#moved?.to ?? at };
  }

  /** The author's choices, given what the preview shows now. */
  chosen(shown: View): View {
    const isUntouched = this.#moved?.to === (shown.at ?? "0");
    return {
      ...shown,
      ...(this.#unused && { range: this.#unused }),
      ...(isUntouched && { at: this.#moved?.from }),
    };
  }
}
