import { h } from "../ui/h.js";
import { line } from "../ui/shapes.js";
import { addStyles } from "../ui/styles.js";
import { iconButton, select, typedIn } from "../ui/widgets.js";
import css from "./transport.css";
import { words } from "./words.js";

/** @import { Player } from "../player/player.js" */

addStyles(css);

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 1e4, 1e5, 1e6, 1e7];
/** Marks closer than a thousandth of the timeline are drawn as one. */
const MARK_SLOTS = 1000;

/** Play, step, speed and the timeline. */
export class Transport {
  #host;
  /** The timeline's ends, held still during a drag. @type {[number, number] | null} */
  #heldSpan = null;

  /** @param {import("../element/mode.js").Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Player} player @param {boolean} skips whether to offer the next solution and backtrack */
  render(player, skips) {
    const { view, lang } = this.#host;
    const say = words(lang);
    const canGoBack = player.index > player.span[0];
    const canGoOn = !player.atEnd;
    const buttons = h(
      "div.transport",
      {},
      iconButton("back", say.back, () => player.back(), canGoBack),
      iconButton(player.busy ? "pause" : "play", player.busy ? say.pause : say.play, () =>
        player.toggle(),
      ),
      iconButton("next", say.next, () => player.step(), canGoOn),
    );
    if (view.controls !== "full") return [[buttons, this.#timeline(player)]];
    return [
      [buttons, this.#speed()],
      [
        iconButton("reset", say.reset, () => player.reset()),
        this.#timeline(player),
        skips && iconButton("backtrack", say.nextBacktrack, () => player.nextBacktrack(), canGoOn),
        skips && iconButton("solution", say.nextSolution, () => player.nextSolution(), canGoOn),
      ],
    ];
  }

  #speed() {
    const { view, lang, set } = this.#host;
    const say = words(lang);
    const { speed } = view;
    const speeds = [...new Set([...SPEEDS, speed ?? 1])]
      .filter(Number.isFinite)
      .sort((a, b) => a - b);
    const numbered = speeds.map((steps) => /** @type {const} */ ([steps, say.perSecond(steps)]));
    const value = speed === Infinity ? "max" : (speed ?? "");
    const choices = [
      /** @type {const} */ (["", say.auto]),
      ...numbered,
      /** @type {const} */ (["max", say.max]),
    ];
    return h(
      "div.speed",
      {},
      select(say.speed, value, choices, (chosen) =>
        set({ speed: chosen === "max" ? Infinity : Number(chosen) || null }),
      ),
    );
  }

  /** @param {Player} player */
  #timeline(player) {
    const say = words(this.#host.lang);
    const [from, to] = this.#heldSpan ?? player.span;
    const index = Math.min(player.destination ?? player.index, to);
    const slot = (/** @type {number} */ step) =>
      Math.round(((step - from) / Math.max(to - from, 1)) * MARK_SLOTS);
    const slots = new Set(
      player.track
        .marks()
        .filter((step) => step >= from && step <= to)
        .map(slot),
    );
    const release = () => {
      this.#heldSpan = null;
      this.#host.redraw();
    };
    return h(
      "div.timeline",
      {},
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
        // Constant while it plays, or a screen reader would read out every step.
        "aria-valuetext": player.busy ? say.playing : say.step(index),
        oninput: (/** @type {Event} */ event) => void player.stopAt(Number(typedIn(event))),
        onpointerdown: () => {
          this.#heldSpan = player.span;
        },
        onpointerup: release,
        onpointercancel: release,
        onblur: release,
      }),
    );
  }
}
