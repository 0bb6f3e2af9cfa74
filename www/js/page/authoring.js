import { h } from "../ui/h.js";
import { typedIn } from "../ui/widgets.js";
import { catalog } from "./catalog.js";
import { CodePicker } from "./code-picker.js";
import { LARGEST_PAINTED, namesOf, Painter } from "./painter.js";
import { menu, tick } from "./share-form.js";

/** @typedef {Record<string, string>} View */

/** Share's options for an author's own material: a caption, a listing or a diagram. */
export class Authoring {
  #preview;
  #say;
  #set;
  #code;
  #painter;
  #caption;
  /** What the preview showed before it became a diagram. @type {View | null} */
  #before = null;

  /**
   * @param {import("../element/element.js").NQueensElement} preview
   * @param {typeof import("./words.js").WORDS.en.share} say
   * @param {(change: Record<string, string | null>) => void} set
   */
  constructor(preview, say, set) {
    this.#preview = preview;
    this.#say = say;
    this.#set = set;
    this.#code = new CodePicker(say, () => set({}));
    this.#painter = new Painter(say, set);
    this.#caption = preview.getAttribute("caption") ?? "";
  }

  /**
   * Gives the preview the author's listing, if it can be shared, and the view that goes with that.
   * @param {View} view @param {boolean} carriesCode whether the format has room for a listing
   */
  withListing({ lines, names, order, ...view }, carriesCode) {
    const { listing, attributes } = this.#code;
    const isUsed = carriesCode && listing && catalog.modeFor(view).panels.includes("code");
    const pre = Object.assign(document.createElement("pre"), { textContent: listing });
    this.#preview.replaceChildren(...(isUsed ? [pre] : []));
    if (isUsed) return { ...view, ...attributes };
    // Those that came with the address are the author's too.
    return listing ? view : { ...view, ...(names && { names }), ...(order && { order }) };
  }

  /** @param {View} view @param {boolean} isOn */
  #setDiagram(view, isOn) {
    const cleared = Object.fromEntries(Object.keys(view).map((name) => [name, null]));
    const { n, base, lang, theme, caption, blocked } = view;
    const kept = { n, base, lang, theme, caption, blocked };
    const queens = this.#preview.state ? namesOf(this.#preview.state.queens) : view.queens;
    const next = isOn ? { mode: "diagram", queens } : this.#before;
    this.#before = isOn ? view : null;
    this.#set({ ...cleared, ...next, ...kept });
  }

  /** @param {View} view */
  #diagramOptions(view) {
    const say = this.#say;
    const flag = (/** @type {"rays" | "probe"} */ name) =>
      tick(say[name], name in view, (isOn) => this.#set({ [name]: isOn ? "" : null }));
    return [
      ...(Number(view.n) <= LARGEST_PAINTED ? this.#painter.render(view) : []),
      h("div.ticks", {}, flag("rays"), flag("probe")),
      menu(say.labels.numbers, view.labels ?? "none", Object.entries(say.numbers), (labels) =>
        this.#set({ labels }),
      ),
    ];
  }

  /** @param {View} view @param {boolean} carriesCode */
  render(view, carriesCode) {
    const say = this.#say;
    const { name, panels } = catalog.modeFor(view);
    const isDiagram = name === "diagram";
    const canBeDiagram = (name === "watch" || name === "play") && Number(view.n) <= LARGEST_PAINTED;
    const oninput = (/** @type {Event} */ event) => {
      this.#caption = typedIn(event);
      this.#set({ caption: this.#caption.trim() || null });
    };
    const typed =
      this.#caption.trim() === (this.#preview.getAttribute("caption") ?? "")
        ? this.#caption
        : (view.caption ?? "");
    return h(
      "div.choices.authoring",
      {},
      h(
        "label",
        {},
        h("span", {}, say.labels.caption),
        h("input", { type: "text", placeholder: say.ourCaption, value: typed, oninput }),
      ),
      (canBeDiagram || (isDiagram && this.#before)) &&
        h(
          "div.ticks",
          {},
          tick(say.diagram, isDiagram, (isOn) => this.#setDiagram(view, isOn)),
        ),
      carriesCode && panels.includes("code") && this.#code.render(),
      isDiagram && this.#diagramOptions(view),
    );
  }
}
