import { h, render } from "preact";
import { Part } from "../engine/parts.ts";
import { nextTask } from "../engine/slices.ts";
import { betweenFrames, FrameClock } from "../player/clock.ts";
import { ElementContext } from "../ui/context.ts";
import {
  type Language,
  loadWithWords,
  type Message,
  pageLanguage,
  partsOfLanguage,
} from "../ui/language.ts";
import { adoptStyles } from "../ui/styles.ts";
import { readCaptions } from "./caption.ts";
import type { Controller } from "./controller.ts";
import { Frame } from "./frame.tsx";
import { focusBoard, takePageKeys } from "./keyboard.ts";
import type { Host, Mode, Slots } from "./mode.ts";
import { PartLoader } from "./part-loader.ts";
import { modeFor, modes, recovery } from "./registry.ts";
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

const paneSwitch = new Part(() => import("./pane-switch.tsx"));

/** Turns a connected element's attributes into a view, and has its mode show it. */
export class Viewer implements Host {
  readonly element;
  view = initialView();
  lang: Language = "en";
  /** Null until it has started, and while its code fails to load. */
  mode: Mode | null = null;
  /** As last shown. */
  slots: Slots | null = null;
  /** Whether the attributes are waiting for code that is on its way. */
  isLoading = false;
  isPrinting = false;
  clock = new FrameClock(() => this.render());

  #root;
  #onSettled;
  #onOutdated;
  #isFar = false;
  #hasStarted = false;
  #showsBoardAlone = false;
  #loader = new PartLoader(() => this.#apply());
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** The attributes that have been set since the view was read. */
  #touched = new Set<string>();
  #isStale = false;
  #problems = new Map<string, Message>();
  #warning: Message | null = null;
  /** The way back from a visit to the default mode. */
  #wayBack: { label: Message; changes: Partial<View> } | null = null;
  #isRendering = false;
  #children = new MutationObserver(() => this.touch("children"));
  #listeners = new AbortController();

  /** @param onSettled called when nothing is loading any more */
  constructor(
    element: HTMLElement,
    root: ShadowRoot,
    onSettled: () => void,
    onOutdated: (Newer: typeof Controller) => void,
  ) {
    this.element = element;
    this.#root = root;
    this.#onSettled = onSettled;
    this.#onOutdated = onOutdated;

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
    // A listing beside the element is parsed after it.
    const recheck = () => element.hasAttribute("lines") && this.touch("children");
    addEventListener("DOMContentLoaded", recheck, { signal });
    takePageKeys(this);
    this.#apply();
  }

  /** Aborted once the element has left the document. */
  get signal() {
    return this.#listeners.signal;
  }

  get frameElement() {
    return this.#root.querySelector(".frame") as HTMLElement;
  }

  get isFullScreen() {
    return !!this.#root.fullscreenElement;
  }

  get isOutOfSight() {
    return this.#isFar && !this.isPrinting;
  }

  get reducesMotion() {
    return this.#reducedMotion.matches;
  }

  redraw = () => this.clock.redraw();

  set = (changes: Partial<View>) => {
    const view = { ...this.view, ...changes };
    // The reader has moved on from what was wrong, so its last good value takes its place.
    const wrong = attributeNames().filter((name) =>
      this.#problems.has(name === "blocked" ? "queens" : name),
    );
    for (const name of [...Object.keys(changes), ...wrong]) {
      const text = writeAttribute(view, name);
      if (text === null) this.element.removeAttribute(name);
      else this.element.setAttribute(name, text);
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
    const toggling = this.isFullScreen ? document.exitFullscreen() : root.requestFullscreen();
    toggling.then(() => focusBoard(root), console.warn);
  };

  warn = (message: Message | null) => {
    this.#warning = message;
    this.redraw();
  };

  /** Listeners run once the work at hand is over, so that they may do anything to the element. */
  emit = (type: string, detail: unknown = null) =>
    queueMicrotask(() =>
      this.element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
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

  /** The clock stands still off screen, so this does not wait for a frame. */
  setFar(isFar: boolean) {
    if (isFar === this.#isFar) return;
    this.#isFar = isFar;
    if (this.mode) this.render();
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
    this.#loader.forget();
    this.#apply();
  }

  /** What the attributes say, and the code that it takes to show that. */
  #read(hasEngine: boolean) {
    const textOf = (name: string) => this.element.getAttribute(name);
    const { view, problems, parts } = readView(textOf, this.view, hasEngine);
    view.captions = readCaptions(this.element, view, problems);
    const lang = view.lang ?? pageLanguage(this.element);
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

  /** Shows what the attributes say. Until the code for that has come, what is on screen stays. */
  #apply() {
    const { view, problems, lang, needed, isRead } = this.#read(this.#hasStarted);
    this.isLoading = this.#hasStarted && this.#loader.require(needed);
    if (this.isLoading && this.mode) return this.redraw();

    const isRepeated = (name: string) => this.#touched.has(name) && !problems.has(name);
    const changed = new Set([...differences(this.view, view), ...COMMANDS.filter(isRepeated)]);
    this.view = view;
    this.lang = lang;
    this.#problems = problems;
    this.#touched.clear();
    if (changed.has("mode") && view.mode !== modes[0].name) this.#wayBack = null;
    const canShow = this.#hasStarted && !this.isLoading && isRead;
    betweenFrames(() => this.#show(canShow && modeFor(view).part.value?.default, changed));
    if (this.#hasStarted && !this.isLoading) this.#onSettled();
  }

  /** It renders at once, since the old controls may belong to a search that is gone. */
  #show(Wanted: (new (host: Host) => Mode) | false | undefined, changed: Set<string>) {
    const focused = this.#root.activeElement;
    if (Wanted && this.mode instanceof Wanted) this.mode.update(changed);
    else {
      this.mode?.dispose();
      this.mode = null;
      if (Wanted) this.mode = new Wanted(this);
    }
    this.render();
    if (focused && !this.#root.activeElement) focusBoard(this.#root);
  }

  #retry = async () => {
    const newerBuild = recovery.retry?.();
    this.#loader.retry();
    this.#apply();
    const Newer = await newerBuild;
    if (Newer && !this.signal.aborted) this.#onOutdated(Newer);
  };

  /** The view as it is on screen, where playback has taken it. */
  get currentView() {
    return { ...this.view, ...this.mode?.progress };
  }

  /** The attributes that would show this same moment. */
  get attributes() {
    const attributes = writeView(this.currentView);
    // A position that has not been read yet is passed on as it was written.
    for (const name of this.mode ? [] : POSITION) {
      const text = this.element.getAttribute(name);
      if (text) attributes[name] = text;
    }
    return attributes;
  }

  /** Whether it is all there is in an iframe. */
  get #fitsFrame() {
    return this.element.matches(".fits-frame");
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
    if (this.#hasStarted && !this.isLoading) this.emit("viewchange");
  }

  #frame() {
    const { lang, slots } = this;
    const wayBack = this.#wayBack;
    return h(Frame, {
      host: this,
      slots: slots && this.#showsBoardAlone ? { stage: slots.stage } : slots,
      theme: this.isPrinting ? "light" : this.view.theme,
      paneSwitch: this.#fitsFrame && paneSwitch.value?.default(lang, slots?.opensSide),
      wayBack: wayBack && { label: wayBack.label(lang), onPress: () => this.set(wayBack.changes) },
      problems: [
        ...[...this.#problems.values()].map((problem) => problem(lang)),
        ...(slots?.problems ?? []),
      ],
      isLoading: this.isLoading,
      retry: this.#loader.canRetry ? this.#retry : null,
      warning: this.#warning?.(lang) ?? "",
    });
  }

  dispose() {
    this.clock.setRunning(false);
    this.#isStale = false;
    this.#showsBoardAlone = false;
    this.#loader.forget();
    this.#listeners.abort(new Error("<n-queens> was removed from its document"));
    this.#children.disconnect();
    this.mode?.dispose();
    this.mode = null;
  }
}
