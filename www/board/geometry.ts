import { rect } from "../ui/shapes.ts";
import type { Picture } from "./picture.ts";

/** The room for coordinates. */
export const GUTTER = 20;
export const ARRAY = { gap: 8, width: 34, room: 50 };
export const CHOICES_ROOM = 30;
const FLAGS_ROOM = 14;
export const MASK_PITCH = 17;
const MASKS_ROOM = 4 * MASK_PITCH + 6;
const MAX_CELL = 150;

/**
 * Where a board and the things beside it lie. Positions are pixels `down` the rows and `along` a
 * row from the board's corner; a board shown by column swaps the two on their way to the screen.
 */
export class Geometry {
  readonly swapped;
  readonly cell;
  readonly side;
  /** The room between the rows and their coordinates. */
  readonly inset;
  readonly left;
  readonly top;

  /** @param pixelRatio squares are snapped to whole device pixels */
  constructor(
    {
      n,
      by,
      array,
      choices,
      masks,
      flags,
    }: Pick<Picture, "n" | "by" | "array" | "choices" | "masks" | "flags">,
    width: number,
    height: number,
    pixelRatio = 1,
  ) {
    const snap = (pixels: number) => Math.floor(pixels * pixelRatio) / pixelRatio;
    this.swapped = by === "column";
    const afterRows =
      (array ? ARRAY.room + (this.swapped ? 8 : 0) : 0) +
      (choices ? CHOICES_ROOM : 0) +
      (flags ? 2 * FLAGS_ROOM + 4 : 0);
    // With nothing beside it, a margin as wide as the coordinates centres the board.
    const [right, below] = this.#swap(masks ? MASKS_ROOM : flags ? 32 : 2, afterRows || 2);
    const margin = Math.max(right, Math.min(GUTTER, width - height));
    const room = Math.min(width - GUTTER - margin, height - GUTTER - below);
    this.cell = Math.max(1, snap(Math.min(room / Math.max(n, 1), MAX_CELL)));
    this.side = this.cell * Math.max(n, 1);
    this.inset = flags ? FLAGS_ROOM : 0;
    const [indent, drop] = this.#swap(0, this.inset);
    this.left = snap((width - this.side - margin + GUTTER) / 2 + indent);
    this.top = snap((height - this.side - below + GUTTER) / 2 + drop);
  }

  #swap(down: number, along: number): [number, number] {
    return this.swapped ? [down, along] : [along, down];
  }

  point(down: number, along: number): [x: number, y: number] {
    const [x, y] = this.#swap(down, along);
    return [this.left + x, this.top + y];
  }

  /** The pixels from the corner to the middle of a row or column. */
  middle(index: number) {
    return (index + 0.5) * this.cell;
  }

  centre([row, col]: readonly number[]) {
    return this.point(this.middle(row), this.middle(col));
  }

  box(down: number, along: number, depth: number, length: number, radius = 0) {
    return rect(...this.point(down, along), ...this.#swap(depth, length), radius);
  }

  square([row, col]: readonly number[], inset = 0, radius = 0) {
    const side = this.cell - 2 * inset;
    return this.box(row * this.cell + inset, col * this.cell + inset, side, side, radius);
  }
}
