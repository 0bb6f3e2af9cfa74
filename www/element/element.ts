import type { State, Step } from "../engine/types.ts";
import { Controller } from "./controller.ts";
import type { FigureKind, FigureOptions } from "./figure-options.ts";
import { adoptEarlyProperties, defineProperties } from "./properties.ts";
import { followProseLinks } from "./prose-links.ts";
import { attributeNames } from "./view.ts";

const TAG = "n-queens";

/** A server has no DOM, but may still import this module. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/** The `<n-queens>` element. */
export class NQueensElement extends Base {
  static get observedAttributes(): string[] {
    return attributeNames();
  }

  #root = this.attachShadow({ mode: "open" });
  #controller = this.#controlledBy(Controller);

  #controlledBy(Kind: typeof Controller): Controller {
    return new Kind(this, this.#root, (Newer) => {
      this.#controller.disconnect();
      this.#controller = this.#controlledBy(Newer);
      this.#controller.connect();
    });
  }

  connectedCallback() {
    adoptEarlyProperties(this);
    this.#controller.connect();
  }

  disconnectedCallback() {
    // An element that is only being moved is back by then, and keeps its place in the search.
    queueMicrotask(() => this.isConnected || this.#controller.disconnect());
  }

  attributeChangedCallback(name: string) {
    this.#controller.touch(name);
  }

  /**
   * Settles once the element shows what its attributes say. Asking for it starts the element, on
   * screen or not.
   */
  get ready(): Promise<void> {
    return this.#controller.ready;
  }

  /** The search's state; null before the element starts, and in modes with no search. */
  get state(): State | null {
    return this.#controller.state;
  }

  /** The attributes that would show this same moment again. */
  get view(): Record<string, string> {
    return this.#controller.view;
  }

  play() {
    this.#controller.play();
  }

  /** Stops playback, and a seek that is under way. */
  pause() {
    this.#controller.pause();
  }

  /**
   * Pauses, and takes the next step.
   * @returns null at the end
   */
  step(): Step | null {
    return this.#controller.step();
  }

  /** Pauses, and undoes the last step. */
  back(): State | null {
    return this.#controller.back();
  }

  /**
   * Pauses, and goes to a step. A near one is reached at once, a distant one in slices.
   * @returns settles on arrival, or when the seek is stopped
   */
  seek(index: number): Promise<State | null> {
    return this.#controller.seek(index);
  }

  /**
   * A picture of this moment or, for "gif" and "strip", of the steps in `range`. The blob carries
   * its own `alt` text.
   */
  figure(kind: FigureKind, options: FigureOptions = {}): Promise<Blob & { alt: string }> {
    return this.#controller.figure(kind, options);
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
