import type { Picture } from "../../board/picture.ts";
import type { Host } from "../../element/mode.ts";
import { includes, setOf } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { SquareGrid } from "../shared/square-grid.tsx";
import { words } from "./words.ts";

export interface Commands {
  /** With the chosen tool. */
  press: (square: Square) => void;
  block: (square: Square) => void;
  clear: (square: Square) => void;
  move: (from: Square, to: Square) => void;
}

export type Drag =
  | { kind: "idle" }
  | { kind: "holding"; from: Square }
  | { kind: "dragging"; from: Square; over: Square };

/** Turns pointers and keys into commands. */
export class BoardInput {
  drag: Drag = { kind: "idle" };
  #grid;
  /** A drag that ends on its own square is followed by a click, which must not count. */
  #hasDragged = false;
  #host;
  #commands;

  constructor(host: Host, commands: Commands) {
    this.#host = host;
    this.#commands = commands;
    this.#grid = new SquareGrid(host);
  }

  /** @param size of the canvas */
  render(picture: Picture, size: { width: number; height: number }) {
    const { press, block, clear, move } = this.#commands;
    const queens = setOf(this.#host.view.queens);
    return this.#grid.render(picture, size, {
      help: words(this.#host.lang).keys,
      onPress: press,
      onCarry: move,
      moreKeys: (square) => ({
        b: () => block(square),
        Delete: () => clear(square),
        Backspace: () => clear(square),
      }),
      cellProps: (square) => ({
        class: queens.has(square) ? "held" : undefined,
        onClick: () => this.#hasDragged || press(square),
        onContextMenu: (event: Event) => {
          event.preventDefault();
          if (this.drag.kind === "idle") block(square);
        },
      }),
      gridProps: this.#pointerHandlers(picture.n),
    });
  }

  #setDrag(drag: Drag) {
    this.drag = drag;
    this.#host.redraw();
  }

  #pointerHandlers(n: number) {
    /** Null off the board. */
    const squareUnder = ({ currentTarget, clientX, clientY }: PointerEvent): Square | null => {
      const { x, y, width } = (currentTarget as Element).getBoundingClientRect();
      const row = Math.floor(((clientY - y) / width) * n);
      const col = Math.floor(((clientX - x) / width) * n);
      return Math.min(row, col) >= 0 && Math.max(row, col) < n ? [row, col] : null;
    };
    const letGo = () => this.#setDrag({ kind: "idle" });
    /** A queen that is dragged off the board goes back to her square. */
    const follow = (event: PointerEvent) => {
      const { drag } = this;
      if (drag.kind === "idle") return;
      if (event.buttons === 0) return letGo();
      const under = squareUnder(event);
      if (under && includes([drag.kind === "holding" ? drag.from : drag.over], under)) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#hasDragged = true;
      this.#setDrag({ kind: "dragging", from: drag.from, over: under ?? drag.from });
    };
    return {
      onPointerDown: (event: PointerEvent) => {
        const from = squareUnder(event);
        this.#hasDragged = false;
        const holds = from && event.button === 0 && includes(this.#host.view.queens, from);
        this.drag = holds ? { kind: "holding", from } : { kind: "idle" };
      },
      onPointerMove: follow,
      onPointerLeave: follow,
      onPointerUp: () => {
        const { drag } = this;
        letGo();
        if (drag.kind === "dragging") this.#commands.move(drag.from, drag.over);
      },
      onPointerCancel: letGo,
    };
  }
}
