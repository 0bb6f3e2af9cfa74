import { Geometry } from "../../board/geometry.js";
import { gridRows } from "../../board/grid.js";
import { words as boardWords } from "../../board/words.js";
import { includes, setOf } from "../../engine/squares.js";
import { h } from "../../ui/h.js";
import { keys } from "../../ui/widgets.js";
import { words } from "./words.js";

/** @import { Square } from "../../engine/types.js" */
/** @import { Picture } from "../../board/picture.js" */

/**
 * @typedef {object} Commands
 * @property {(square: Square) => void} press with the chosen tool
 * @property {(square: Square) => void} block
 * @property {(square: Square) => void} clear
 * @property {(from: Square, to: Square) => void} move
 */

/** @typedef {{ kind: "idle" } | { kind: "holding", from: Square } | { kind: "dragging", from: Square, over: Square }} Drag */

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A real grid over the canvas, which turns pointers and keys into commands. */
export class BoardInput {
  /** @type {Drag} */
  drag = { kind: "idle" };
  /** @type {Square} */
  #focus = [0, 0];
  /** A drag that ends on its own square is followed by a click, which must not count. */
  #hasDragged = false;
  #host;
  #commands;

  /** @param {import("../../element/mode.js").Host} host @param {Commands} commands */
  constructor(host, commands) {
    this.#host = host;
    this.#commands = commands;
  }

  /** @param {Picture} picture @param {{ width: number, height: number }} size of the canvas */
  render(picture, { width, height }) {
    const { lang, view } = this.#host;
    const { n } = picture;
    if (n === 0) return null;
    if (Math.max(...this.#focus) >= n) this.#focus = [0, 0];
    const { left, top, side } = new Geometry(picture, width, height, devicePixelRatio);
    const queens = setOf(view.queens);
    const rows = gridRows(picture, lang, (row, col) => ({
      role: "gridcell",
      class: queens.has([row, col]) && "held",
      tabindex: includes([this.#focus], [row, col]) ? 0 : -1,
      onfocus: () => {
        this.#focus = [row, col];
        this.#host.redraw();
      },
      onclick: () => {
        if (!this.#hasDragged) this.#commands.press([row, col]);
      },
      oncontextmenu: (/** @type {Event} */ event) => {
        event.preventDefault();
        if (this.drag.kind === "idle") this.#commands.block([row, col]);
      },
    }));
    const props = {
      role: "grid",
      "aria-label": boardWords(lang).name(n),
      "aria-description": words(lang).keys,
    };
    const style = `left:${left}px;top:${top}px;width:${side}px;height:${side}px`;
    return h(
      "div.squares",
      { ...props, style, ...this.#pointerHandlers(n), onkeydown: this.#onKey },
      rows,
    );
  }

  /** @param {Drag} drag */
  #setDrag(drag) {
    this.drag = drag;
    this.#host.redraw();
  }

  /** @param {number} n */
  #pointerHandlers(n) {
    /** Null off the board. @param {PointerEvent} event @returns {Square | null} */
    const squareUnder = ({ currentTarget, clientX, clientY }) => {
      const { x, y, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
      const row = Math.floor(((clientY - y) / width) * n);
      const col = Math.floor(((clientX - x) / width) * n);
      return Math.min(row, col) >= 0 && Math.max(row, col) < n ? [row, col] : null;
    };
    const letGo = () => this.#setDrag({ kind: "idle" });
    /** A queen that is dragged off the board goes back to her square. @param {PointerEvent} event */
    const follow = (event) => {
      const { drag } = this;
      if (drag.kind === "idle") return;
      if (event.buttons === 0) return letGo();
      const under = squareUnder(event);
      if (under && includes([drag.kind === "holding" ? drag.from : drag.over], under)) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      this.#hasDragged = true;
      this.#setDrag({ kind: "dragging", from: drag.from, over: under ?? drag.from });
    };
    return {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        const from = squareUnder(event);
        this.#hasDragged = false;
        const holds = from && event.button === 0 && includes(this.#host.view.queens, from);
        this.drag = holds ? { kind: "holding", from } : { kind: "idle" };
      },
      onpointermove: follow,
      onpointerleave: follow,
      onpointerup: () => {
        const { drag } = this;
        letGo();
        if (drag.kind === "dragging") this.#commands.move(drag.from, drag.over);
      },
      onpointercancel: letGo,
    };
  }

  #onKey = (/** @type {KeyboardEvent} */ event) => {
    const { n } = this.#host.view;
    const grid = /** @type {Element} */ (event.currentTarget);
    const from = this.#focus;
    const { press, block, clear, move } = this.#commands;
    const focus = (/** @type {Square} */ [row, col]) =>
      /** @type {HTMLElement} */ (grid.children[row].children[col]).focus();
    /** @type {Record<string, () => void>} */
    const actions = {
      Enter: () => press(from),
      " ": () => press(from),
      b: () => block(from),
      Delete: () => clear(from),
      Backspace: () => clear(from),
      Home: () => focus([from[0], 0]),
      End: () => focus([from[0], n - 1]),
    };
    for (const [key, step] of Object.entries(ARROWS)) {
      const to = /** @type {Square} */ (
        from.map((line, i) => Math.max(0, Math.min(line + step[i], n - 1)))
      );
      actions[key] = () => focus(to);
      actions[`Shift+${key}`] = () => {
        move(from, to);
        focus(to);
      };
    }
    keys(actions)(event);
  };
}
