import { h } from "../ui/h.ts";
import { line } from "../ui/shapes.ts";
import type { Context } from "../ui/widgets.ts";
import { typedIn } from "../ui/widgets.ts";
import type { Player } from "./player.ts";
import { words } from "./words.ts";

/** Marks closer than a thousandth of the timeline are drawn as one. */
const MARK_SLOTS = 1000;
/** A finger that has moved this far sideways is dragging, and not scrolling the page. */
const DRAG_PIXELS = 8;

/** A slider over the steps of a search, with its solutions marked. */
export class Timeline {
  #context;
  /** Its ends, held still during a drag. */
  #heldSpan: [number, number] | null = null;
  /** A touch that may yet turn out to be a scroll, and the step under it. */
  #touch: { x: number; step?: number } | null = null;

  constructor(context: Context) {
    this.#context = context;
  }

  render(player: Player) {
    const say = words(this.#context.lang);
    const [from, to] = this.#heldSpan ?? player.span;
    const index = Math.min(player.destination ?? player.index, to);
    const isOpen = !player.range && !player.track.summary.complete;
    const slot = (step: number) =>
      Math.round(((step - from) / Math.max(to - from, 1)) * MARK_SLOTS);
    const slots = new Set(
      player.track
        .marks()
        .filter((step) => step >= from && step <= to)
        .map(slot),
    );
    // Constant while it plays, or a screen reader would read out every step.
    const place = player.busy ? say.playing : say.step(index);
    return h(
      "div.timeline",
      { class: isOpen && "open" },
      h(
        "svg",
        { viewBox: `0 0 ${MARK_SLOTS} 20`, preserveAspectRatio: "none", "aria-hidden": true },
        h("path.rail", { d: line(0, 10, MARK_SLOTS, 10) }),
        h("path.passed", { d: line(0, 10, Math.max(0, slot(index)), 10) }),
        h("path.marks", { d: [...slots].map((x) => line(x, 1, x, 6)).join("") }),
      ),
      h("input", {
        type: "range",
        min: from,
        max: to,
        value: index,
        "aria-label": say.timeline,
        "aria-valuetext": isOpen ? `${place}, ${say.endUnknown}` : place,
        ...this.#handlers(player, index),
      }),
      isOpen && h("small", { "aria-hidden": true }, say.endUnknown),
    );
  }

  /** A slider jumps to a finger as it lands, so that is put off until the finger drags or lifts. */
  #handlers(player: Player, index: number) {
    const forgetTouch = () => {
      this.#touch = null;
    };
    const acceptTouch = () => {
      if (this.#touch?.step !== undefined) player.stopAt(this.#touch.step);
      forgetTouch();
    };
    const release = () => {
      this.#heldSpan = null;
      this.#context.redraw();
    };
    return {
      oninput: (event: Event) => {
        const step = Number(typedIn(event));
        if (!this.#touch) return void player.stopAt(step);
        this.#touch.step = step;
        Object.assign(event.currentTarget as Element, { value: index });
      },
      onpointerdown: ({ pointerType, clientX }: PointerEvent) => {
        this.#heldSpan = player.span;
        this.#touch = pointerType === "mouse" ? null : { x: clientX };
      },
      onpointermove: ({ clientX, buttons }: PointerEvent) => {
        if (buttons && this.#touch && Math.abs(clientX - this.#touch.x) > DRAG_PIXELS)
          acceptTouch();
      },
      onpointerup: () => {
        acceptTouch();
        release();
      },
      // The page has taken the touch for a scroll. The slider is ignored until the finger lifts.
      onpointercancel: release,
      ontouchend: forgetTouch,
      ontouchcancel: forgetTouch,
      onkeydown: forgetTouch,
      onblur: release,
    };
  }
}
