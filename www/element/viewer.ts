import { h, render } from "preact";
import { Part } from "../engine/parts.ts";
import { hurry, isHurried, nextTask } from "../engine/slices.ts";
import { betweenFrames, FrameClock } from "../player/clock.ts";
import { ElementContext } from "../ui/context.ts";
import { type Language, loadWithWords, type Message, partsOfLanguage } from "../ui/language.ts";
import { adoptStyles } from "../ui/styles.ts";
import { readCaptions, shownCaption } from "./caption.ts";
import { Swatches } from "./colours.tsx";
import { frame, layoutOf } from "./frame.tsx";
import type { Host, Mode, Slots } from "./mode.ts";

import { PartLoader } from "./part-loader.ts";
import { modeFor, modes } from "./registry.ts";
import { sizePicker } from "./size-picker.tsx";
import {
  attributeNames,
  differences,
  initialView,
  POSITION,
  readView,
  type View,
  writeAttribute,
  writeView,
} from "./view.ts";

/** Setting these again counts as a change, even where their value is the same. */
const COMMANDS = ["at", "autoplay", "children"];
/** How long an element may hold up printing, to work out what it shows. */
const PRINT_MILLIS = 1000;

const paneSwitch = new Part(() => import("./pane-switch.tsx"));

/** The language of the page around an element, across shadow roots. */
function pageLanguage(element: Element): Language {
  const marked = element.parentElement?.closest("[lang]");
  if (marked) return /^ko\b/i.test(marked.getAttribute("lang") ?? "") ? "ko" : "en";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? pageLanguage(root.host) : "en";
}

/** Turns a connected element's attributes into a view, and shows it. */
export class Viewer implements Host {
  view = initialView();
  lang: Language = "en";
  /** Null until it has started, and while its code fails to load. */
  mode: Mode | null = null;
  /** As last shown. */
  slots: Slots | null = null;
  /** Whether the attributes are waiting for code that is on its way. */
  isLoading = false;
  clock = new FrameClock(() => this.render());

  #element;
  #root;
  #onSettled;
  isOutOfSight = false;
  #hasStarted = false;
  #isPrinting = false;
  #showsBoardAlone = false;
  #loader = new PartLoader(() => this.#apply());
  /** The parts that the present attributes have asked for. */
  #requested = { parts: new Set(), controller: new AbortController() };

  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** The attributes that have been set since the view was read. */
  #touched = new Set<string>();
  #isStale = false;
  #problems = new Map<string, Message>();
  #warning: Message | null = null;
  /** The way back from a visit to the default mode. */
  #wayBack: { label: Message; changes: Partial<View> } | null = null;
  #spoken: string | null = null;
  #afterRender: (() => void)[] = [];
  #isRendering = false;
  #children = new MutationObserver(() => this.touch("children"));
  #listeners = new AbortController();

  /** @param onSettled called when nothing is loading any more */
  constructor(element: HTMLElement, root: ShadowRoot, onSettled: () => void) {
    this.#element = element;
    this.#root = root;
    this.#onSettled = onSettled;

    // The children may yet be parsed, or be rewritten by a highlighter.
    this.#children.observe(element, { childList: true, characterData: true, subtree: true });
    const { signal } = this;
    element.addEventListener("fullscreenchange", this.redraw, { signal });
    for (const type of ["click", "keydown"]) {
      root.addEventListener(type, () => this.#warning && this.warn(null), {
        signal,
        capture: true,
      });
    }
    this.#apply();
  }

  /** Aborted once the element has left the document. */
  get signal() {
    return this.#listeners.signal;
  }

  /** The author's own code. */
  get listing() {
    return this.#element.querySelector("pre");
  }

  get element() {
    return this.#element;
  }

  get isFullScreen() {
    return !!this.#root.fullscreenElement;
  }

  get reducesMotion() {
    return this.#reducedMotion.matches;
  }

  redraw = () => this.clock.redraw();

  afterRender = (work: () => void) => void this.#afterRender.push(work);

  set = (changes: Partial<View>) => {
    const view = { ...this.view, ...changes };
    // The reader has moved on from what was wrong, so its last good value takes its place.
    const wrong = attributeNames().filter((name) =>
      this.#problems.has(name === "blocked" ? "queens" : name),
    );
    for (const name of [...Object.keys(changes), ...wrong]) {
      const text = writeAttribute(view, name);
      if (text === null) this.#element.removeAttribute(name);
      else this.#element.setAttribute(name, text);
      this.touch(name);
    }
    this.flush();
  };

  /** Shows the same puzzle in the default mode, with a button that comes back to it. */
  visitDefaultMode: Host["visitDefaultMode"] = (changes, label) => {
    const names = ["mode", "n", ...POSITION, ...Object.keys(changes)];
    const back = Object.fromEntries(names.map((name) => [name, Reflect.get(this.view, name)]));
    this.#wayBack = { label, changes: back };
    this.set({ ...changes, mode: modes[0].name });
  };

  load: Host["load"] = async (part, signal) => {
    await this.#loader.load(part, signal);
    return loadWithWords(part, this.lang);
  };

  toggleFullScreen = () => {
    const root = this.frameElement.parentElement as Element;
    (this.#root.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen()).then(
      () => this.#focusBoard(),
      console.warn,
    );
  };

  warn = (message: Message | null) => {
    this.#warning = message;
    this.redraw();
  };

  /** Listeners run once the work at hand is over, so that they may do anything to the element. */
  emit = (type: string, detail: unknown = null) =>
    queueMicrotask(() =>
      this.#element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    );

  /**
   * Call once the wasm module is loaded.
   * @param isBoardFirst lets the board be painted a frame before the text and the controls, whose
   * first layout takes several times as long
   */
  start(isBoardFirst: boolean) {
    if (!this.#hasStarted) {
      this.#hasStarted = true;
      this.#showsBoardAlone = isBoardFirst;
      this.#apply();
      requestAnimationFrame(() => nextTask().then(() => this.#showAll()));
    }
    if (!isBoardFirst) this.#showAll();
    this.flush();
  }

  #showAll() {
    if (!this.#showsBoardAlone) return;
    this.#showsBoardAlone = false;
    this.render();
  }

  /** Notes a changed attribute. Those set together are applied together. */
  touch(name: string) {
    if (!this.#isStale) queueMicrotask(() => this.flush());
    this.#isStale = true;
    this.#touched.add(name);
  }

  flush() {
    if (!this.#isStale) return;
    this.#isStale = false;
    this.#warning = null;
    this.#requested.controller.abort();
    this.#requested = { parts: new Set(), controller: new AbortController() };
    this.#apply();
  }

  /** What the attributes say, and the code that it takes to show that. */
  #read(hasEngine: boolean) {
    const textOf = (name: string) => this.#element.getAttribute(name);
    const { view, problems, parts } = readView(textOf, this.view, hasEngine);
    view.captions = readCaptions(this.#element, view, problems);
    const lang = view.lang ?? pageLanguage(this.#element);
    const { part, partsFor } = modeFor(view);
    const needed: Part<unknown>[] = [
      part,
      ...parts,
      ...(partsFor?.(view) ?? []),
      ...partsOfLanguage(lang),
    ];
    if (this.#fitsFrame) needed.push(paneSwitch);
    return { view, problems, lang, needed, isRead: parts.length === 0 };
  }

  /** Gets the code for the attributes before it is needed, since printing cannot wait for it. */
  async prefetch() {
    const missing = this.#read(true).needed.filter((part) => !part.value);
    await Promise.all(missing.map((part) => part.load()));
    if (missing.length > 0) await this.prefetch();
  }

  /** Paper is light, and shows what is there before the next task. */
  async setPrinting(isPrinting: boolean) {
    this.#isPrinting = isPrinting;
    hurry(isPrinting ? PRINT_MILLIS : 0);
    this.render();
    while (this.slots?.isPending && isHurried()) {
      this.clock.workNow();
      await nextTask();
      this.render();
    }
    // A chart is drawn once its box has been laid out.
    this.render();
  }

  /** Shows what the attributes say. Until the code for that has come, what is on screen stays. */
  #apply() {
    const { view, problems, lang, needed, isRead } = this.#read(this.#hasStarted);
    this.isLoading = this.#hasStarted && this.#request(needed);
    if (this.isLoading && this.mode) return;

    const isRepeated = (name: string) => this.#touched.has(name) && !problems.has(name);
    const changed = new Set([...differences(this.view, view), ...COMMANDS.filter(isRepeated)]);
    this.view = view;
    this.lang = lang;
    this.#problems = problems;
    this.#touched.clear();
    const canShow = this.#hasStarted && !this.isLoading && isRead;
    betweenFrames(() => {
      this.#updateMode(canShow ? modeFor(view).part.value?.default : undefined, changed);
      // At once, since the old controls may belong to a search that is gone.
      this.render();
    });
    if (this.#hasStarted && !this.isLoading) this.#onSettled();
  }

  /** Loads those of `parts` that are missing, and says whether any is on its way. */
  #request(parts: Part<unknown>[]) {
    const { parts: requested, controller } = this.#requested;
    const missing = parts.filter((part) => !part.value);
    for (const part of missing.filter((part) => !requested.has(part))) {
      requested.add(part);
      this.#loader.load(part, controller.signal).then(
        () => this.#apply(),
        () => {}, // Other attributes have taken over.
      );
    }
    return missing.some((part) => !this.#loader.hasFailed(part));
  }

  #updateMode(Wanted: (new (host: Host) => Mode) | undefined, changed: Set<string>) {
    if (changed.has("mode") && this.view.mode !== modes[0].name) this.#wayBack = null;
    if (Wanted && this.mode instanceof Wanted) return this.mode.update(changed);
    // The button that switched the mode is about to go, so the focus it has goes to the board.
    if (this.#root.activeElement?.matches(".text")) this.afterRender(() => this.#focusBoard());
    this.mode?.dispose();
    this.mode = null;
    if (Wanted) this.mode = new Wanted(this);
  }

  #focusBoard() {
    const board = this.#root.querySelector('[tabindex="0"]') as HTMLElement | null;
    board?.focus({ preventScroll: true });
  }

  /** The view as it is on screen, where playback has taken it. */
  get currentView() {
    return { ...this.view, ...this.mode?.progress };
  }

  /** The attributes that would show this same moment. */
  get attributes() {
    const attributes = writeView(this.currentView);
    // A position that has not been read yet is passed on as it was written.
    for (const name of this.mode ? [] : POSITION) {
      const text = this.#element.getAttribute(name);
      if (text) attributes[name] = text;
    }
    return attributes;
  }

  render() {
    // Removing a focused field fires its events, which can ask for another render.
    if (this.#isRendering) return this.redraw();
    this.#isRendering = true;
    try {
      this.slots = this.mode?.render() ?? null;
      adoptStyles(this.#root);
      render(h(ElementContext.Provider, { value: this }, this.#frame()), this.#root);
    } finally {
      this.#isRendering = false;
    }
    for (const work of this.#afterRender.splice(0)) work();
    if (this.#hasStarted && !this.isLoading) this.emit("viewchange");
  }

  get frameElement() {
    return this.#root.querySelector(".frame") as HTMLElement;
  }

  /** Whether it is all there is in an iframe. */
  get #fitsFrame() {
    return this.#element.matches(".fits-frame");
  }

  get #theme() {
    return this.#isPrinting ? "light" : this.view.theme;
  }

  #frame() {
    const { view, lang, slots } = this;
    if (slots && slots.spoken !== false) {
      // Screen readers are not interrupted when an element starts.
      const { label, sentence } = shownCaption(slots.caption, view);
      this.#spoken = this.#spoken === null ? "" : [label, sentence].filter(Boolean).join(": ");
    }
    const picksSize = slots && !this.#showsBoardAlone && layoutOf(view).picksSize;
    const wayBack = this.#wayBack;
    const retry = () => {
      this.#loader.retry();
      this.#apply();
      this.redraw();
    };
    return frame({
      view,
      lang,
      slots: slots && this.#showsBoardAlone ? { stage: slots.stage } : slots,
      theme: this.#theme,
      swatches: h(Swatches, { theme: this.#theme, isInUse: !!slots }),
      paneSwitch: this.#fitsFrame && paneSwitch.value?.default(lang),
      sizePicker: picksSize && sizePicker(this),
      wayBack: wayBack && { label: wayBack.label(lang), go: () => this.set(wayBack.changes) },
      problems: [
        ...[...this.#problems.values()].map((problem) => problem(lang)),
        ...(slots?.problems ?? []),
      ],
      retry: this.#loader.hasFailures ? retry : null,
      warning: this.#warning?.(lang) ?? "",
      spoken: this.#spoken ?? "",
    });
  }

  dispose() {
    this.clock.setRunning(false);
    this.#isStale = false;
    this.#showsBoardAlone = false;
    this.#requested.controller.abort();
    this.#listeners.abort(new Error("<n-queens> was removed from its document"));
    this.#children.disconnect();

    this.mode?.dispose();
    this.mode = null;
  }
}
