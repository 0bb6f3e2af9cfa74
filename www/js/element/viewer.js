import { modeFor } from "../features/index.js";
import { render } from "../ui/h.js";
import { adoptStyles } from "../ui/styles.js";
import { FrameClock } from "./clock.js";
import { frame } from "./frame.js";
import { NumberField } from "./number-field.js";
import { sizePicker } from "./size-picker.js";
import { DEFAULTS, NAMES, readView, writeAttribute } from "./view.js";
import { words } from "./words.js";

/** @import { Changes, Host, Mode } from "./mode.js" */
/** @import { Message } from "../ui/language.js" */

/** Setting these again goes back to them, even where their value is the same. */
const COMMANDS = ["at", "autoplay"];

/** The language of the page around an element, across shadow roots. @param {Element} element @returns {"en" | "ko"} */
function pageLanguage(element) {
  const marked = element.parentElement?.closest("[lang]");
  if (marked) return /^ko\b/i.test(marked.getAttribute("lang") ?? "") ? "ko" : "en";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? pageLanguage(root.host) : "en";
}

/** What a connected element shows: its view, its mode, and the frame around them. @implements {Host} */
export class Viewer {
  view = DEFAULTS;
  /** @type {"en" | "ko"} */
  lang = "en";
  /** Null until it has started. @type {Mode | null} */
  mode = null;
  hasPlayed = false;
  /** As last shown. @type {import("./mode.js").Slots | null} */
  slots = null;
  clock = new FrameClock(() => this.render());

  #element;
  #root;
  #sizeField = new NumberField(this);
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  /** @type {Set<string>} */
  #touched = new Set();
  /** @type {Map<string, Message>} */
  #problems = new Map();
  /** @type {Message | null} */
  #warning = null;
  /** @type {string | null} */
  #spoken = null;
  /** @type {(() => void)[]} */
  #afterRender = [];
  #isRendering = false;
  #listeners = new AbortController();

  /** @param {HTMLElement} element @param {ShadowRoot} root */
  constructor(element, root) {
    this.#element = element;
    this.#root = root;
    const { signal } = this.#listeners;
    this.#darkScheme.addEventListener("change", this.redraw, { signal });
    for (const type of ["click", "keydown"]) {
      root.addEventListener(type, () => this.#warning && this.warn(null), {
        signal,
        capture: true,
      });
    }
    this.#read(false);
    this.render();
  }

  get reducesMotion() {
    return this.#reducedMotion.matches;
  }

  redraw = () => this.clock.redraw();

  afterRender = (/** @type {() => void} */ work) => void this.#afterRender.push(work);

  set = (/** @type {Changes} */ changes) => {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) this.#element.removeAttribute(name);
      else this.#element.setAttribute(name, `${value}`);
    }
    this.flush();
  };

  warn = (/** @type {Message | null} */ message) => {
    this.#warning = message;
    this.redraw();
  };

  /** Listeners run once the work at hand is over, so that they may do anything to the element. */
  emit = (/** @type {string} */ type, /** @type {unknown} */ detail = null) =>
    queueMicrotask(() =>
      this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    );

  /** Call once the wasm module is loaded. */
  start() {
    if (this.mode) return;
    this.#read(true);
    this.mode = new (modeFor(this.view))(this);
    this.render();
  }

  /** Notes a changed attribute. Those set together are applied together. @param {string} name */
  touch(name) {
    if (this.#touched.size === 0) queueMicrotask(() => this.flush());
    this.#touched.add(name);
  }

  flush() {
    if (this.#touched.size === 0) return;
    const changed = this.#read(this.mode !== null);
    this.#warning = null;
    const Wanted = modeFor(this.view);
    if (this.mode instanceof Wanted) this.mode.update(changed);
    else if (this.mode) {
      this.mode.dispose();
      this.mode = new Wanted(this);
      // The button that switched the mode is gone, so the focus it had goes to the board.
      if (this.#root.activeElement?.matches(".text")) {
        this.afterRender(() =>
          /** @type {HTMLElement | null} */ (this.#root.querySelector('[tabindex="0"]'))?.focus({
            preventScroll: true,
          }),
        );
      }
    }
    // At once, since the old controls may belong to a search that is gone.
    this.render();
  }

  /** @param {boolean} engineIsLoaded @returns {Set<string>} the view that changed */
  #read(engineIsLoaded) {
    const before = this.view;
    const touched = this.#touched;
    const read = readView((name) => this.#element.getAttribute(name), before, engineIsLoaded);
    this.view = read.view;
    this.#problems = read.problems;
    this.#touched = new Set();
    this.hasPlayed ||= this.view.mode === "play";
    this.lang = this.view.lang ?? pageLanguage(this.#element);
    const isRepeated = (/** @type {string} */ name) =>
      COMMANDS.includes(name) && touched.has(name) && !read.problems.has(name);
    return new Set(
      NAMES.filter((name) => `${before[name]}` !== `${this.view[name]}` || isRepeated(name)),
    );
  }

  /** The attributes that would show this same moment. @returns {Record<string, string>} */
  get attributes() {
    const written = Object.fromEntries(
      NAMES.map((name) => [name, writeAttribute(this.view, name)]),
    );
    const entries = Object.entries({ ...written, ...this.mode?.address?.() });
    return Object.fromEntries(
      entries.flatMap(([name, value]) => (value === null ? [] : [[name, `${value}`]])),
    );
  }

  render() {
    // Removing a focused field fires its events, which can ask for another render.
    if (this.#isRendering) return this.redraw();
    const { view, lang } = this;
    const slots = this.mode?.render() ?? null;
    this.slots = slots;
    if (slots?.caption && slots.spoken !== false) {
      const words = slots.spoken ?? `${slots.caption.label}: ${slots.caption.sentence}`;
      // An element that has just started is not news.
      this.#spoken = this.#spoken === null ? "" : words;
    }
    const picksSize = slots && view.controls === "full" && view.mode !== "count";
    const parts = {
      view,
      lang,
      slots,
      name: words(lang).name,
      sizePicker: picksSize && sizePicker(this, this.#sizeField),
      problems: [...this.#problems.values()].map((problem) => problem(lang)),
      warning: this.#warning?.(lang) ?? "",
      spoken: this.#spoken ?? "",
    };
    this.#isRendering = true;
    adoptStyles(this.#root);
    render(this.#root, [frame(parts)]);
    this.#isRendering = false;
    for (const work of this.#afterRender.splice(0)) work();
    if (slots) this.emit("viewchange");
  }

  dispose() {
    this.clock.setRunning(false);
    this.#touched.clear();
    this.#listeners.abort();
    this.#sizeField.dispose();
    this.mode?.dispose();
    this.mode = null;
  }
}
