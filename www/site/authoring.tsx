import { MOST_CHARACTERS } from "../element/caption.ts";
import type { NQueensElement } from "../element/element.ts";
import type { Square } from "../engine/types.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox, Choice } from "../ui/fields.tsx";
import { typedIn } from "../ui/keys.ts";
import { CodePicker } from "./code-picker.tsx";
import { isStored, keep, material } from "./material.ts";
import { LARGEST_PAINTED, namesOf, Painter, squaresIn } from "./painter.tsx";

import { modeOf } from "./views.ts";
import type { ShareWords } from "./words.ts";

export type View = Record<string, string>;

/** The attributes that make up a painting. */
const paintingIn = ({ queens, marks, notes, rays, probe, labels }: View) => ({
  queens,
  marks,
  notes,
  rays,
  probe,
  labels,
});

/** Share's options for an author's own material: a caption, a listing or a diagram. */
export class Authoring {
  #preview;
  #say;
  #set;
  #code;
  #painter;
  /** The page's view. */
  #given;
  /** What the preview showed before it became a diagram. */
  #before: View | null = null;
  /** The diagram as it was before the author painted on it. */
  #bare;

  /** @param given the page's view */
  constructor(
    preview: NQueensElement,
    say: ShareWords,
    set: (change: Record<string, string | null | undefined>) => void,
    given: View,
  ) {
    this.#preview = preview;
    this.#say = say;
    this.#set = set;
    this.#code = new CodePicker(say, () => set({}));
    this.#painter = new Painter(say, this.#paint);
    this.#given = given;
    this.#bare = paintingIn(given);
  }

  /** Null unless the author has typed one. It does not replace the caption of another link. */
  get #typedCaption() {
    const { caption } = material;
    const { caption: given = null } = this.#given;
    return caption && (given === null || given === caption.over) ? caption.typed : null;
  }

  /** The `caption` attribute, if there is one. */
  get caption(): string | undefined {
    const typed = this.#typedCaption;
    return typed === null ? this.#given.caption : typed.trim() || undefined;
  }

  /** Why the caption cannot be shared, if it cannot. */
  get problem() {
    const { length } = this.caption ?? "";
    return length > MOST_CHARACTERS ? this.#say.longCaption(length, MOST_CHARACTERS) : "";
  }

  /** There is a painting for each size, and one for each diagram that came with the address. */
  get #paintingName() {
    const { mode, n, queens, marks } = this.#given;
    return this.#before?.n ?? JSON.stringify([mode, n, queens, marks]);
  }

  /** What the author has changed in the diagram. */
  get painting() {
    return material.paintings[this.#paintingName] ?? {};
  }

  #keepPainting(painting: Record<string, string | null>) {
    keep({ paintings: { ...material.paintings, [this.#paintingName]: painting } });
  }

  #paint = (change: Record<string, string | null>) => {
    this.#keepPainting({ ...this.painting, ...change });
    this.#set(change);
  };

  #startAgain = () => {
    if (!confirm(this.#say.confirmErase)) return;
    this.#keepPainting({});
    this.#set(this.#bare);
  };

  /**
   * Gives the preview the author's listing, if it can be shared, and the view that goes with that.
   * @param carriesCode whether the format has room for a listing
   */
  withListing({ lines, names, order, ...view }: View, carriesCode: boolean) {
    const { listing, attributes } = this.#code;
    const isUsed = carriesCode && listing && modeOf(view).panels.includes("code");
    const pre = Object.assign(document.createElement("pre"), { textContent: listing });
    this.#preview.replaceChildren(...(isUsed ? [pre] : []));
    if (isUsed) return { ...view, ...this.#code.takeLook(), ...attributes };
    // Those that came with the address are the author's too.
    return listing ? view : { ...view, ...(names && { names }), ...(order && { order }) };
  }

  #setDiagram(view: View, isOn: boolean) {
    const cleared = Object.fromEntries(Object.keys(view).map((name) => [name, null]));
    const { n, base, lang, theme } = view;
    // A diagram has no direction, so a search by column is turned to look as it did.
    const isTurned = view.by === "column" && modeOf(view).name === "watch";
    const asShown = (squares: readonly Square[]) =>
      namesOf(squares.map(([row, col]) => (isTurned ? [col, row] : [row, col]))) || undefined;
    const queens = asShown(this.#preview.state?.queens ?? squaresIn(view.queens, n));
    const blocked = asShown(squaresIn(view.blocked, n));
    const back = this.#before;
    this.#before = isOn ? view : null;
    this.#bare = paintingIn(queens ? { queens } : {});
    const next = isOn ? { mode: "diagram", queens, blocked, ...this.painting } : back;
    this.#set({ ...cleared, ...next, n, base, lang, theme });
  }

  #diagramOptions(view: View) {
    const say = this.#say;
    const flag = (name: "rays" | "probe") => (
      <Checkbox
        label={say[name]}
        isOn={name in view}
        onSet={(isOn) => this.#paint({ [name]: isOn ? "" : null })}
      />
    );
    return (
      <>
        {Number(view.n) <= LARGEST_PAINTED ? this.#painter.render(view) : []}
        <div class="ticks">
          {flag("rays")}
          {flag("probe")}
        </div>
        <label>
          <span>{say.labels.notes}</span>
          <input
            type="text"
            placeholder="r2c3: +1; r3c4: +2"
            value={this.painting.notes ?? view.notes ?? ""}
            onInput={(event) => this.#paint({ notes: typedIn(event) || null })}
          />
        </label>
        <Choice
          label={say.labels.numbers}
          value={view.labels ?? "none"}
          options={Object.entries(say.numbers)}
          onChoose={(labels) => this.#paint({ labels })}
        />
        <div>
          <Button
            label={say.erase}
            onPress={this.#startAgain}
            isEnabled={Object.keys(this.painting).length > 0}
          />
        </div>
      </>
    );
  }

  render(view: View, carriesCode: boolean, canBeFenced: boolean) {
    const say = this.#say;
    const { name, panels } = modeOf(view);
    const isDiagram = name === "diagram";
    const canBeDiagram = (name === "watch" || name === "play") && Number(view.n) <= LARGEST_PAINTED;
    const onInput = (event: Event) => {
      keep({ caption: { typed: typedIn(event), over: this.#given.caption ?? null } });
      this.#set({});
    };
    const typed = this.#typedCaption ?? this.#given.caption ?? "";
    return (
      <div class="choices authoring">
        <label>
          <span>{say.labels.caption}</span>
          <input type="text" placeholder={say.ourCaption} value={typed} onInput={onInput} />
        </label>
        {(canBeDiagram || (isDiagram && this.#before)) && (
          <div class="ticks">
            <Checkbox
              label={say.diagram}
              isOn={isDiagram}
              onSet={(isOn) => this.#setDiagram(view, isOn)}
            />
          </div>
        )}
        {carriesCode && panels.includes("code") && this.#code.render(canBeFenced)}
        {isDiagram && this.#diagramOptions(view)}
        {!isStored && (
          <p class="warning" role="alert">
            {say.notStored}
          </p>
        )}
      </div>
    );
  }
}
