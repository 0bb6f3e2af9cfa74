import type { Square } from "../engine/types.ts";
import type { Tone } from "../ui/palette.ts";

/** A queen as it is drawn. It may be between squares, and `presence` below 1 lifts and fades it. */
export type Sprite = { row: number; col: number; presence: number; tone?: Tone };

/** Everything that a board shows, with no pixels in it. */
export interface Picture {
  n: number;
  base: number;
  by: "row" | "column";
  queens: Sprite[];
  blocked?: Square[];
  free?: Square[];
  /** Leaves the free squares to screen readers. */
  hidesDots?: boolean;
  /** Under attack. */
  shaded?: Square[];
  deadRows?: number[];
  ring?: { square: Square; tone: Tone };
  /** Where a queen has just been put. */
  latest?: Square;
  /** A queen that does not stand: she is on trial, or has just been taken back. */
  ghost?: { square: Square; tone: Tone; attacker?: Square };
  /** The squares that have been refused in the rows that are open. */
  crosses?: Square[];
  /** Standing queens that attack each other. */
  links?: [Square, Square][];
  notes?: { square: Square; text: string; tone: Tone }[];
  solved?: boolean;
  /** The row being worked on. */
  row?: number | null;
  array?: (number | null)[];
  arrayName?: string;
  choices?: { label: string; counts: (number | null)[] };
  /** Those that are set, for the columns and the two kinds of diagonal. */
  flags?: number[][];
  /** `shift` is how far the diagonals have yet to slide. */
  masks?: { bits: number[]; shift: number };
}

export const spritesOf = (squares: Square[]): Sprite[] =>
  squares.map(([row, col]) => ({ row, col, presence: 1 }));
