import { type Children, h } from "./h.ts";
import { Size } from "./size.ts";
import { addStyles } from "./styles.ts";
import css from "./virtual-list.css";
import { keys } from "./widgets.ts";

addStyles(css);

/** Browsers cannot lay out much more than this. A longer list scrolls faster to fit. */
const MAX_PIXELS = 8_000_000;

export interface ListContent {
  label: string;
  count: number;
  /** The pixels from one line to the next. */
  pitch: number;
  perLine?: number;
  isHorizontal?: boolean;
  /** Brought into view when it changes; -1 for none. */
  selected: number;
  /** Then the selection is followed only if the reader has not scrolled away. */
  isMovingByItself?: boolean;
  item: (place: number) => Children;
  pick: (place: number) => void;
}

/** A list box that holds only the items in view, however many there are. */
export class VirtualList {
  readonly size;
  #name;
  #horizontal = false;
  #redraw;
  #scroller: Element | undefined;
  /** How far into the list the view starts, and the scroll position that stands for it. */
  #offset = 0;
  #scrolled = 0;
  #scale = 1;
  /** The selection as last shown, and whether it was in view. */
  #last = { selected: Number.NaN, layout: "", wasInView: true };

  /** @param name its class */
  constructor(name: string, redraw: () => void) {
    this.#name = name;
    this.#redraw = redraw;
    this.size = new Size(redraw);
  }

  get #scrollProperty() {
    return this.#horizontal ? "scrollLeft" : "scrollTop";
  }

  render({
    label,
    count,
    pitch,
    perLine = 1,
    selected,
    item,
    pick,
    isHorizontal = false,
    isMovingByItself,
  }: ListContent) {
    this.#horizontal = isHorizontal;
    const viewport = this.#horizontal ? this.size.width : this.size.height;
    const length = Math.ceil(count / perLine) * pitch;
    const laidOut = Math.min(length, MAX_PIXELS);
    const scale = length > laidOut ? (length - viewport) / (laidOut - viewport) : 1;
    let offset = Math.max(0, Math.min(this.#offset, length - viewport));

    const start = Math.floor(Math.max(selected, 0) / perLine) * pitch;
    const layout = `${perLine} ${viewport}`;
    const last = this.#last;
    const isPicked = selected !== last.selected && !isMovingByItself;
    const hasMoved = selected !== last.selected || layout !== last.layout;
    if (viewport > 0) {
      if (isPicked || (hasMoved && last.wasInView)) {
        offset = Math.min(start, Math.max(offset, start + pitch - viewport));
      }
      this.#last = {
        selected,
        layout,
        wasInView: start + pitch > offset && start < offset + viewport,
      };
    }
    this.#offset = offset;
    this.#scale = scale;
    if (Math.abs(offset / scale - this.#scrolled) >= 0.5) {
      this.#scrolled = offset / scale;
      // The scroll position can only be set once the new length is in the DOM.
      queueMicrotask(() => this.#applyScroll());
    }

    const firstLine = Math.max(0, Math.floor(offset / pitch) - 1);
    const end = Math.min(count, (Math.ceil((offset + viewport) / pitch) + 1) * perLine);
    const options = [];
    for (let place = firstLine * perLine; place < end; place++) {
      const props = {
        role: "option",
        id: `${this.#name}-${place}`,
        "aria-selected": place === selected,
      };
      const position = { "aria-posinset": place + 1, "aria-setsize": count };
      options.push(h("div", { ...props, ...position, onclick: () => pick(place) }, item(place)));
    }

    const [extent, edge] = this.#horizontal ? ["width", "left"] : ["height", "top"];
    const shift = offset / scale - offset + firstLine * pitch;
    const page = Math.max(1, Math.floor(viewport / pitch)) * perLine;
    const move = (by: number) => () => pick(Math.max(0, Math.min(selected + by, count - 1)));
    const isShown = selected >= firstLine * perLine && selected < end;
    return h(
      `div.list.${this.#name}`,
      {
        class: isHorizontal && "horizontal",
        role: options.length ? "listbox" : null,
        "aria-label": options.length ? label : null,
        "aria-activedescendant": isShown ? `${this.#name}-${selected}` : null,
        tabindex: count ? 0 : null,
        ref: this.#attach,
        onscroll: this.#onScroll,
        onkeydown: keys({
          ArrowLeft: move(isHorizontal ? -perLine : -1),
          ArrowRight: move(isHorizontal ? perLine : 1),
          ArrowUp: move(isHorizontal ? -1 : -perLine),
          ArrowDown: move(isHorizontal ? 1 : perLine),
          PageUp: move(-page),
          PageDown: move(page),
          Home: move(-count),
          End: move(count),
          Enter: move(0),
        }),
      },
      h(
        "div.length",
        { style: `${extent}:${laidOut}px` },
        h(
          "div.window",
          { style: `${edge}:${shift}px;--pitch:${pitch}px;--per-line:${perLine}` },
          options,
        ),
      ),
    );
  }

  #attach = (element: Element) => {
    this.#scroller = element;
    this.#last = { selected: Number.NaN, layout: "", wasInView: true };
    this.#scrolled = 0;
    this.size.watch(element);
  };

  #applyScroll() {
    if (this.#scroller) this.#scroller[this.#scrollProperty] = this.#scrolled;
  }

  #onScroll = () => {
    const scrolled = this.#scroller?.[this.#scrollProperty] ?? 0;
    // The browser rounds what it is given, and a list that scrolls faster would magnify that.
    if (Math.abs(scrolled - this.#scrolled) < 1) return;
    this.#scrolled = scrolled;
    this.#offset = scrolled * this.#scale;
    // Until the next render has looked, which must not undo this scroll.
    this.#last.wasInView = false;
    this.#redraw();
  };

  dispose() {
    this.size.dispose();
  }
}
