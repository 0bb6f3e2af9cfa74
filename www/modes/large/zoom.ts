// The `zoom` attribute.

import type { Attribute } from "../../element/attributes.ts";
import type { Host as ModeHost } from "../../element/mode.ts";
import type { Values } from "../../element/view.ts";
import { words } from "../../element/words.ts";

/** At its closest, the view is this many squares across. */
export const CLOSEST = 8;

/** The part of the board that is in view: `span` squares a side, from `row` and `col`. */
export type Zoom = [span: number, row: number, col: number];

/** Null shows the whole board. */
const zoom: Attribute<Zoom | null> = {
  initial: null,
  read(text, { n }) {
    if (!/^[\d.]+ [\d.]+ [\d.]+$/.test(text)) return undefined;
    const [span, row, col] = text.split(" ").map(Number);
    return span >= CLOSEST && Math.max(row, col) <= n - span ? [span, row, col] : undefined;
  },
  allowed: (lang) => words(lang).zoom(CLOSEST),
  write: (numbers) => numbers.join(" "),
  isOfMoment: true,
};

export const attributes = { zoom };

export type Host = ModeHost<Values<typeof attributes>>;
