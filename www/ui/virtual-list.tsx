import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "./classes.ts";
import { useElement } from "./context.ts";
import { keys } from "./keys.ts";
import { type Size, useSize } from "./size.ts";
import { addStyles } from "./styles.ts";
import css from "./virtual-list.css";

addStyles(css);

/** Browsers cannot lay out much more than this. A longer list scrolls faster to fit. */
const MAX_PIXELS = 8_000_000;

export interface ListLayout {
  /** The pixels from one line to the next. */
  pitch: number;
  perLine: number;
  isHorizontal?: boolean;
}

interface Props {
  /** Its class, which the ids of its items begin with. */
  name: string;
  label: string;
  count: number;
  layOut: (size: Size) => ListLayout;
  /** Brought into view when it changes; -1 for none. */
  selected: number;
  /** Then the selection is followed only if the reader has not scrolled away. */
  isMovingByItself: boolean;
  item: (place: number) => ComponentChildren;
  onPick: (place: number) => void;
  /** Told how many items it would take to fill the list to the end of what is in view. */
  onReach?: (count: number) => void;
}

/** A list box that holds only the items in view, however many there are. */
export function VirtualList({
  name,
  label,
  count,
  layOut,
  selected,
  isMovingByItself,
  item,
  onPick,
  onReach,
}: Props) {
  const { redraw } = useElement();
  const [ref, size] = useSize();
  /** `offset` is how far into the list the view starts, and `scrolled` stands for it in the DOM. */
  const last = useRef({
    offset: 0,
    scrolled: 0,
    selected: Number.NaN,
    layout: "",
    wasInView: true,
  }).current;
  const { pitch, perLine, isHorizontal } = layOut(size);
  const [extent, edge, scroll] = isHorizontal
    ? (["width", "left", "scrollLeft"] as const)
    : (["height", "top", "scrollTop"] as const);
  const viewport = size[extent];
  const length = Math.ceil(count / perLine) * pitch;
  const laidOut = Math.min(length, MAX_PIXELS);
  const scale = length > laidOut ? (length - viewport) / (laidOut - viewport) : 1;

  let offset = Math.max(0, Math.min(last.offset, length - viewport));
  if (viewport > 0) {
    const start = Math.floor(Math.max(selected, 0) / perLine) * pitch;
    const layout = `${perLine} ${viewport}`;
    const isPicked = selected !== last.selected && !isMovingByItself;
    const hasMoved = selected !== last.selected || layout !== last.layout;
    if (isPicked || (hasMoved && last.wasInView)) {
      offset = Math.min(start, Math.max(offset, start + pitch - viewport));
    }
    const wasInView = start + pitch > offset && start < offset + viewport;
    Object.assign(last, { offset, selected, layout, wasInView });
  }
  const firstLine = Math.max(0, Math.floor(offset / pitch) - 1);
  const reach = (Math.ceil((offset + viewport) / pitch) + 1) * perLine;
  const end = Math.min(count, reach);

  useLayoutEffect(() => {
    onReach?.(reach);
    if (!ref.current || Math.abs(offset / scale - last.scrolled) < 0.5) return;
    last.scrolled = offset / scale;
    ref.current[scroll] = last.scrolled;
  });
  function onScroll() {
    const scrolled = ref.current?.[scroll] ?? 0;
    // The browser rounds what it is given, and a list that scrolls faster would magnify that.
    if (Math.abs(scrolled - last.scrolled) < 1) return;
    // The next render must not undo this scroll by following the selection.
    Object.assign(last, { scrolled, offset: scrolled * scale, wasInView: false });
    redraw();
  }

  const options = [];
  for (let place = firstLine * perLine; place < end; place++) {
    options.push(
      <div
        role="option"
        id={`${name}-${place}`}
        aria-selected={place === selected}
        aria-posinset={place + 1}
        aria-setsize={count}
        onClick={() => onPick(place)}
      >
        {item(place)}
      </div>,
    );
  }
  const shift = offset / scale - offset + firstLine * pitch;
  const page = Math.max(1, Math.floor(viewport / pitch)) * perLine;
  const move = (by: number) => () => onPick(Math.max(0, Math.min(selected + by, count - 1)));
  const isShown = selected >= firstLine * perLine && selected < end;
  return (
    <div
      class={classes("list", name, isHorizontal && "horizontal")}
      {...(count > 0 && { role: "listbox", "aria-label": label, tabIndex: 0 })}
      aria-activedescendant={isShown ? `${name}-${selected}` : undefined}
      ref={ref}
      onScroll={onScroll}
      onKeyDown={keys({
        ArrowLeft: move(isHorizontal ? -perLine : -1),
        ArrowRight: move(isHorizontal ? perLine : 1),
        ArrowUp: move(isHorizontal ? -1 : -perLine),
        ArrowDown: move(isHorizontal ? 1 : perLine),
        PageUp: move(-page),
        PageDown: move(page),
        Home: move(-count),
        End: move(count),
        Enter: move(0),
      })}
    >
      <div class="length" style={`${extent}:${laidOut}px`}>
        <div class="window" style={`${edge}:${shift}px;--pitch:${pitch}px;--per-line:${perLine}`}>
          {options}
        </div>
      </div>
    </div>
  );
}
