import { Geometry } from "../../board/geometry.ts";
import { gridRows } from "../../board/grid.tsx";
import type { Picture } from "../../board/picture.ts";
import { words as boardWords } from "../../board/words.ts";
import type { Host } from "../../element/mode.ts";
import { includes, setOf } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { keys } from "../../ui/keys.ts";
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

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A real grid over the canvas, which turns pointers and keys into commands. */
export class BoardInput {
  drag: Drag = { kind: "idle" };
  #focus: Square = [0, 0];
  /** A drag that ends on its own square is followed by a click, which must not count. */
  #hasDragged = false;
  #host;
  #commands;

  constructor(host: Host, commands: Commands) {
    this.#host = host;
    this.#commands = commands;
  }

  /** @param size of the canvas */
  render(picture: Picture, { width, height }: { width: number; height: number }) {
    const { lang, view } = this.#host;
    const { n } = picture;
    if (n === 0) return undefined;
    if (Math.max(...this.#focus) >= n) this.#focus = [0, 0];
    const { left, top, side } = new Geometry(picture, width, height, devicePixelRatio);
    const queens = setOf(view.queens);
    const rows = gridRows(picture, lang, (row, col) => ({
      role: "gridcell",
      class: queens.has([row, col]) ? "held" : undefined,
      tabIndex: includes([this.#focus], [row, col]) ? 0 : -1,
      onFocus: () => {
        this.#focus = [row, col];
        this.#host.redraw();
      },
      onClick: () => {
        if (!this.#hasDragged) this.#commands.press([row, col]);
      },
      onContextMenu: (event: Event) => {
        event.preventDefault();
        if (this.drag.kind === "idle") this.#commands.block([row, col]);
      },
    }));

    const style = `left:${left}px;top:${top}px;width:${side}px;height:${side}px`;
    return (
      <div
        class="squares"
        role="grid"
        aria-label={boardWords(lang).name(n)}
        aria-description={words(lang).keys}
        style={style}
        {...this.#pointerHandlers(n)}
        onKeyDown={this.#onKey}
      >
        {rows}
      </div>
    );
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

  #onKey = (event: KeyboardEvent) => {
    const { n } = this.#host.view;
    const grid = event.currentTarget as Element;
    const from = this.#focus;
    const { press, block, clear, move } = this.#commands;
    const focus = ([row, col]: Square) => (grid.children[row].children[col] as HTMLElement).focus();
    const actions: Record<string, () => void> = {
      Enter: () => press(from),
      " ": () => press(from),
      b: () => block(from),
      Delete: () => clear(from),
      Backspace: () => clear(from),
      Home: () => focus([from[0], 0]),
      End: () => focus([from[0], n - 1]),
    };
    for (const [key, step] of Object.entries(ARROWS)) {
      const to = from.map((line, i) => Math.max(0, Math.min(line + step[i], n - 1))) as Square;
      actions[key] = () => focus(to);
      actions[`Shift+${key}`] = () => {
        move(from, to);
        focus(to);
      };
    }
    keys(actions)(event);
  };
}
