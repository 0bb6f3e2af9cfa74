import { useRef } from "preact/hooks";
import { classes } from "../ui/classes.ts";
import { useElement } from "../ui/context.ts";
import { typedIn } from "../ui/keys.ts";
import { line } from "../ui/shapes.ts";
import type { Player } from "./player.ts";
import { words } from "./words.ts";

/** Marks closer than a thousandth of the timeline are drawn as one. */
const MARK_SLOTS = 1000;
/** A finger that has moved this far sideways is dragging, and not scrolling the page. */
const DRAG_PIXELS = 8;

interface Drag {
  /** The timeline's ends, which are held still. */
  span?: [number, number];
  /** A touch that may yet turn out to be a scroll, and the step under it. */
  touch?: { x: number; step?: number };
}

/** A slider jumps to a finger as it lands, so that is put off until the finger drags or lifts. */
function dragHandlers(drag: Drag, player: Player, index: number, redraw: () => void) {
  function forgetTouch() {
    drag.touch = undefined;
  }
  function acceptTouch() {
    if (drag.touch?.step !== undefined) player.stopAt(drag.touch.step);
    forgetTouch();
  }
  function release() {
    drag.span = undefined;
    redraw();
  }
  return {
    onInput(event: Event) {
      const step = Number(typedIn(event));
      if (!drag.touch) return void player.stopAt(step);
      drag.touch.step = step;
      Object.assign(event.currentTarget as Element, { value: index });
    },
    onPointerDown({ pointerType, clientX }: PointerEvent) {
      drag.span = player.span;
      drag.touch = pointerType === "mouse" ? undefined : { x: clientX };
    },
    onPointerMove({ clientX, buttons }: PointerEvent) {
      if (buttons && drag.touch && Math.abs(clientX - drag.touch.x) > DRAG_PIXELS) acceptTouch();
    },
    onPointerUp() {
      acceptTouch();
      release();
    },
    // The page has taken the touch for a scroll. The slider is ignored until the finger lifts.
    onPointerCancel: release,
    onTouchEnd: forgetTouch,
    onTouchCancel: forgetTouch,
    onKeyDown: forgetTouch,
    onBlur: release,
  };
}

/** A slider over the steps of a search, with its solutions marked. */
export function Timeline({ player }: { player: Player }) {
  const { lang, redraw } = useElement();
  const drag = useRef<Drag>({}).current;
  const say = words(lang);
  const [from, to] = drag.span ?? player.span;
  const index = Math.min(player.destination ?? player.index, to);
  const isOpen = !player.range && !player.track.summary.complete;
  const slot = (step: number) => Math.round(((step - from) / Math.max(to - from, 1)) * MARK_SLOTS);
  const marks = player.track.marks().filter((step) => step >= from && step <= to);
  const slots = new Set(marks.map(slot));
  // This is constant while it plays, or a screen reader would read out every step.
  const place = player.busy ? say.playing : say.step(index);
  return (
    <div class={classes("timeline", isOpen && "open")}>
      <svg viewBox={`0 0 ${MARK_SLOTS} 20`} preserveAspectRatio="none" aria-hidden="true">
        <path class="rail" d={line(0, 10, MARK_SLOTS, 10)} />
        <path class="passed" d={line(0, 10, Math.max(0, slot(index)), 10)} />
        <path class="marks" d={[...slots].map((x) => line(x, 1, x, 6)).join("")} />
      </svg>
      <input
        type="range"
        min={from}
        max={to}
        value={index}
        aria-label={say.timeline}
        aria-valuetext={isOpen ? `${place}, ${say.endUnknown}` : place}
        {...dragHandlers(drag, player, index, redraw)}
      />
      {isOpen && <small aria-hidden="true">{say.endUnknown}</small>}
    </div>
  );
}
