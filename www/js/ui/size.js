/** Keeps track of one element's inner size, without reading layout on every frame. */
export class Size {
  width = 0;
  height = 0;
  #observer;

  /** @param {() => void} onResize */
  constructor(onResize) {
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      onResize();
    });
  }

  /** Use as a view's `ref`. */
  watch = (/** @type {Element} */ element) => {
    this.#observer.disconnect();
    this.#observer.observe(element);
  };

  dispose() {
    this.#observer.disconnect();
  }
}
