import type { ComponentProps } from "preact";
import { Geometry } from "../../board/geometry.ts";
import { gridRows } from "../../board/grid.tsx";
import type { Picture } from "../../board/picture.ts";
import { words } from "../../board/words.ts";
import type { Host } from "../../element/mode.ts";
import { includes } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { keys } from "../../ui/keys.ts";
import { addStyles } from "../../ui/styles.ts";
import css from "./square-grid.css";

addStyles(css);

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

interface Behaviour {
  /** Tells a screen reader of the keys. */
  help: string;
  /** By a click, Enter or Space. */
  onPress: (square: Square) => void;
  /** By Shift and an arrow. */
  onCarry?: (from: Square, to: Square) => void;
  moreKeys?: (square: Square) => Record<string, () => void>;
  cellProps?: (square: Square) => ComponentProps<"div">;
  gridProps?: ComponentProps<"div">;
}

/** A real grid over the canvas, whose squares can be clicked, or reached with the arrow keys. */
export class SquareGrid {
  /** Counted as on screen, where a board that goes by column is mirrored. */
  #focus: Square = [0, 0];
  #host;

  constructor(host: Pick<Host, "lang" | "redraw">) {
    this.#host = host;
  }

  /** @param size of the canvas */
  render(picture: Picture, size: { width: number; height: number }, behaviour: Behaviour) {
    const { lang, redraw } = this.#host;
    const { help, onPress, onCarry, moreKeys, cellProps, gridProps } = behaviour;
    const { n, by } = picture;
    if (n === 0) return undefined;
    if (Math.max(...this.#focus) >= n) this.#focus = [0, 0];
    const mirrored = ([a, b]: Square): Square => (by === "column" ? [b, a] : [a, b]);
    const rows = gridRows(picture, lang, (row, col) => ({
      role: "gridcell",
      tabIndex: includes([this.#focus], mirrored([row, col])) ? 0 : -1,
      onFocus: () => {
        this.#focus = mirrored([row, col]);
        redraw();
      },
      onClick: () => onPress([row, col]),
      ...cellProps?.([row, col]),
    }));

    const onKeyDown = (event: KeyboardEvent) => {
      const grid = event.currentTarget as Element;
      const from = this.#focus;
      const focus = ([y, x]: Square) => (grid.children[y].children[x] as HTMLElement).focus();
      const actions: Record<string, () => void> = {
        Enter: () => onPress(mirrored(from)),
        " ": () => onPress(mirrored(from)),
        Home: () => focus([from[0], 0]),
        End: () => focus([from[0], n - 1]),
        ...moreKeys?.(mirrored(from)),
      };
      for (const [key, step] of Object.entries(ARROWS)) {
        const to = from.map((line, i) => Math.max(0, Math.min(line + step[i], n - 1))) as Square;
        actions[key] = () => focus(to);
        actions[`Shift+${key}`] = () => {
          onCarry?.(mirrored(from), mirrored(to));
          focus(to);
        };
      }
      keys(actions)(event);
    };

    const { left, top, side } = new Geometry(picture, size.width, size.height, devicePixelRatio);
    return (
      <div
        class="squares"
        role="grid"
        aria-label={words(lang).name(n)}
        aria-description={help}
        style={`left:${left}px;top:${top}px;width:${side}px;height:${side}px`}
        onKeyDown={onKeyDown}
        {...gridProps}
      >
        {rows}
      </div>
    );
  }
}
