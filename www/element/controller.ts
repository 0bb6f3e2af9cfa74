import { h, render } from "preact";
import { module } from "../engine/modules/search.ts";
import { seekTarget } from "../engine/search.ts";
import { loadWithWords } from "../ui/language.ts";
import type { FigureKind, FigureOptions } from "./figure-options.ts";
import { preparePrint } from "./printing.ts";
import { figures } from "./registry.ts";
import { Viewer } from "./viewer.ts";

/** An element starts this near the screen, and gives its pixels back when it is further away. */
const NEAR_MARGIN = "300px";
/** Those further away get their code after this long, when the first screen is done. */
const PREFETCH_MILLIS = 500;

/**
 * Decides when an element starts, runs and stops, and carries out its methods. After a redeploy an
 * element of one build gets the controller of the next, so the public members have to stay.
 */
export class Controller {
  #element;
  #root;
  #onOutdated;
  #viewer: Viewer | null = null;
  #waiting: { resolve: () => void; reject: (error: unknown) => void }[] = [];
  #failure: unknown = null;
  #isNear = false;
  #onScreen = false;
  /** How many calls a script is awaiting. */
  #awaited = 0;

  /** @param onOutdated given the controller of a newer build, where this one's parts are gone */
  constructor(
    element: HTMLElement,
    root: ShadowRoot,
    onOutdated: (Newer: typeof Controller) => void,
  ) {
    this.#element = element;
    this.#root = root;
    this.#onOutdated = onOutdated;
  }

  connect() {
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
    const viewer = new Viewer(this.#element, this.#root, () => this.#settle(), this.#onOutdated);
    this.#viewer = viewer;
    this.#watchScreen(viewer);
  }

  disconnect() {
    this.#viewer?.dispose();
    this.#viewer = null;
    this.#isNear = false;
    this.#onScreen = false;
    // Unmounting frees the canvases, and leaves no trace for another build's Preact.
    render(null, this.#root);
  }

  touch(attribute: string) {
    this.#viewer?.touch(attribute);
  }

  #watchScreen(viewer: Viewer) {
    const { signal } = viewer;
    const observe = (rootMargin: string, onChange: (isInside: boolean) => void) => {
      const observer = new IntersectionObserver(
        (entries) => signal.aborted || onChange(!!entries.at(-1)?.isIntersecting),
        { rootMargin },
      );
      observer.observe(this.#element);
      signal.addEventListener("abort", () => observer.disconnect());
    };
    observe(NEAR_MARGIN, (isNear) => {
      this.#isNear = isNear;
      viewer.setFar(!isNear);
      this.#startIfWanted();
    });
    observe("0px", (onScreen) => {
      this.#onScreen = onScreen;
      this.#runIfNeeded();
    });
    const print = () => {
      this.#start();
      preparePrint(viewer);
    };
    addEventListener("beforeprint", print, { signal });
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
      else reject(new Error("<n-queens> could not load a part of its code"));
    }
  }

  #runIfNeeded() {
    this.#viewer?.clock.setRunning(this.#onScreen || this.#awaited > 0);
  }

  #fail(error: unknown) {
    console.warn(
      "<n-queens> cannot start, so its fallback stays. It needs WebAssembly with SIMD:",
      error,
    );
    this.#failure = error;
    this.disconnect();
    render(h("slot", null), this.#root);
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

  /** Keeps the clock running for work that a script awaits. */
  async #evenOffScreen<T>(work: (viewer: Viewer) => T) {
    this.#start();
    if (this.#element.isConnected && !this.#isReady) await this.ready;
    const viewer = this.#viewer;
    if (!this.#element.isConnected || !viewer) throw new Error("<n-queens> is not in a document");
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

  get ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#failure) reject(this.#failure);
      else this.#waiting.push({ resolve, reject });
      this.#start();
    });
  }

  get state() {
    return this.#player?.track.state ?? null;
  }

  get view() {
    this.#viewer?.flush();
    return this.#viewer?.attributes ?? {};
  }

  play() {
    this.#onceStarted(() => (this.#player ?? this.#viewer?.mode)?.play?.());
  }

  pause() {
    this.#onceStarted(() => (this.#player ?? this.#viewer?.mode)?.pause?.());
  }

  step() {
    const step = this.#onceStarted(() => {
      const atEnd = this.#player?.atEnd;
      this.#player?.step();
      return atEnd ? null : this.state?.step;
    });
    return step ?? null;
  }

  back() {
    this.#onceStarted(() => this.#player?.back());
    return this.state;
  }

  async seek(index: number) {
    await this.#evenOffScreen(() => {
      const target = seekTarget(index);
      return this.#player?.stopAt(target);
    });
    return this.state;
  }

  async figure(kind: FigureKind, options: FigureOptions) {
    return this.#evenOffScreen(async (viewer) => {
      if (!figures.part) throw new Error("this build of <n-queens> makes no figures");
      return (await loadWithWords(figures.part, viewer.lang)).default(viewer, kind, options);
    });
  }
}
