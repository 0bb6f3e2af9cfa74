/** Keeps track of one element's inner size, without reading layout on every frame. */
export class Size {
  #element: Element | undefined;
  #observed: DOMRectReadOnly | undefined;
  #observer;

  constructor(onResize: () => void) {
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#observed = contentRect;
      onResize();
    });
  }

  // Until the observer reports, which is too late for print, the element is measured.
  get width() {
    return this.#observed?.width ?? this.#element?.clientWidth ?? 0;
  }

  get height() {
    return this.#observed?.height ?? this.#element?.clientHeight ?? 0;
  }

  /** Use as a view's `ref`. */
  watch = (element: Element) => {
    this.#element = element;
    this.#observer.disconnect();
    this.#observer.observe(element);
  };

  dispose() {
    this.#observer.disconnect();
  }
}
