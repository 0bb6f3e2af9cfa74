import { h, render } from "preact";
import { module } from "../engine/modules/search.ts";
import { seekTarget } from "../engine/search.ts";
import type { State, Step } from "../engine/types.ts";
import { loadWithWords } from "../ui/language.ts";
import type { FigureKind, FigureOptions } from "./mode.ts";
import { adoptEarlyProperties, defineProperties } from "./properties.ts";
import { followProseLinks } from "./prose-links.ts";
import { figures } from "./registry.ts";
import { attributeNames } from "./view.ts";
import { Viewer } from "./viewer.ts";

const TAG = "n-queens";
/** How near the screen an element starts. */
const START_MARGIN = "300px";
/** Those further away get their code after this long, when the first screen is done. */
const PREFETCH_MILLIS = 500;

/** A server has no DOM, but may still import this module. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** The `<n-queens>` element. */
export class NQueensElement extends Base {
  static get observedAttributes(): string[] {
    return attributeNames();
  }

  #root = this.attachShadow({ mode: "open" });
  #viewer: Viewer | null = null;
  #observers: IntersectionObserver[] = [];
  #waiting: { resolve: () => void; reject: (error: unknown) => void }[] = [];
  #failure: unknown = null;
  #isNear = false;
  #onScreen = false;
  /** How many calls a script is awaiting. */
  #awaited = 0;

  connectedCallback() {
    adoptEarlyProperties(this);
    if (this.#viewer) return this.#viewer.render();
    // First, so that it is unpacked while the frame is laid out.
    module.load().then(
      () => {
        this.#startIfWanted();
        // A part that fails now is asked for again when the element starts.
        setTimeout(() => this.#viewer?.prefetch().catch(() => {}), PREFETCH_MILLIS);
      },
      (error) => this.#fail(error),
    );
    this.#viewer = new Viewer(this, this.#root, () => this.#settle());
    this.#watchScreen();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then, and keeps its place in the search.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  attributeChangedCallback(name: string) {
    this.#viewer?.touch(name);
  }

  #watchScreen() {
    const onNear = (entries: IntersectionObserverEntry[]) => {
      this.#isNear = entries.at(-1)?.isIntersecting ?? false;
      this.#startIfWanted();
    };
    const near = new IntersectionObserver(onNear, { rootMargin: START_MARGIN });
    const visible = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
      this.#runIfNeeded();
    });
    this.#observers = [near, visible];
    for (const observer of this.#observers) observer.observe(this);
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, this.#print);
  }

  get #isReady() {
    return !!this.#viewer?.mode && !this.#viewer.isLoading;
  }

  #startIfWanted() {
    if (this.#waiting.length > 0) this.#start();
    else if (this.#isNear) this.#start({ isBoardFirst: true });
  }

  #start({ isBoardFirst = false } = {}) {
    if (!module.isLoaded || !this.#viewer) return;
    this.#viewer.start(isBoardFirst);
    if (!this.#viewer.isLoading) this.#settle();
  }

  #settle() {
    for (const { resolve, reject } of this.#waiting.splice(0)) {
      if (this.#isReady) resolve();
      else reject(new Error(`<${TAG}> could not load a part of its code`));
    }
  }

  #print = ({ type }: Event) => {
    this.#start();
    this.#viewer?.setPrinting(type === "beforeprint");
  };

  #runIfNeeded() {
    this.#viewer?.clock.setRunning(this.#onScreen || this.#awaited > 0);
  }

  #stop() {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    for (const type of ["beforeprint", "afterprint"]) removeEventListener(type, this.#print);
    this.#viewer?.dispose();
    this.#viewer = null;
    this.#isNear = false;
    this.#onScreen = false;
    render(h("slot", null), this.#root);
  }

  #fail(error: unknown) {
    console.warn(
      `<${TAG}> cannot start, so its fallback stays. It needs WebAssembly with SIMD:`,
      error,
    );
    this.#failure = error;
    this.#stop();
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }

  /** The player of the search on show, brought up to date with the attributes. */
  get #player() {
    this.#viewer?.flush();
    return this.#viewer?.mode?.player;
  }

  /** Acts now if the element has started, else as soon as it has. */
  #onceStarted<T>(action: () => T) {
    this.#start();
    if (this.#isReady) return action();
    this.ready.then(action, () => {});
  }

  /**
   * Settles once the element shows what its attributes say. Asking for it starts the element, on
   * screen or not.
   */
  get ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#failure) reject(this.#failure);
      else this.#waiting.push({ resolve, reject });
      this.#start();
    });
  }

  /** The search's state; null before the element starts, and in modes with no search. */
  get state(): State | null {
    return this.#player?.track.state ?? null;
  }

  /** The attributes that would show this same moment again. */
  get view(): Record<string, string> {
    this.#viewer?.flush();
    return this.#viewer?.attributes ?? {};
  }

  play() {
    this.#onceStarted(() => (this.#player ?? this.#viewer?.mode)?.play?.());
  }

  /** Stops playback, and a seek that is under way. */
  pause() {
    this.#onceStarted(() => (this.#player ?? this.#viewer?.mode)?.pause?.());
  }

  /**
   * Pauses, and takes the next step.
   * @returns null at the end
   */
  step(): Step | null {
    const step = this.#onceStarted(() => {
      const atEnd = this.#player?.atEnd;
      this.#player?.step();
      return atEnd ? null : this.state?.step;
    });
    return step ?? null;
  }

  /** Pauses, and undoes the last step. */
  back(): State | null {
    this.#onceStarted(() => this.#player?.back());
    return this.state;
  }

  /**
   * Pauses, and goes to a step. A near one is reached at once, a distant one in slices.
   * @returns settles on arrival, or when the seek is stopped
   */
  async seek(index: number): Promise<State | null> {
    await this.#evenOffScreen(() => {
      const target = seekTarget(index);
      return this.#player?.stopAt(target);
    });
    return this.state;
  }

  /** Keeps the clock running for work that a script awaits. */
  async #evenOffScreen<T>(work: (viewer: Viewer) => T) {
    this.#start();
    if (this.isConnected && !this.#isReady) await this.ready;
    const viewer = this.#viewer;
    if (!this.isConnected || !viewer) throw new Error(`<${TAG}> is not in a document`);
    this.#awaited++;
    this.#runIfNeeded();
    try {
      return await work(viewer);
    } finally {
      this.#awaited--;
      this.#runIfNeeded();
      this.#viewer?.render();
    }
  }

  /**
   * A picture of this moment or, for "gif" and "strip", of the steps in `range`. The blob carries
   * its own `alt` text.
   */
  figure(kind: FigureKind, options: FigureOptions = {}) {
    return this.#evenOffScreen(async (viewer) => {
      if (!figures.part) throw new Error(`this build of <${TAG}> makes no figures`);
      return (await loadWithWords(figures.part, viewer.lang)).default(viewer, kind, options);
    });
  }
}

/** Call once the modes are registered. It does nothing where the tag is defined already. */
export function defineElement() {
  defineProperties(NQueensElement.prototype);
  if (globalThis.customElements && !customElements.get(TAG)) {
    customElements.define(TAG, NQueensElement);
    followProseLinks();
  }
}
