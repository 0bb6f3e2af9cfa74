// What the player asks of the element that shows it.

import type { Square } from "../engine/types.ts";
import type { Context } from "../ui/context.ts";
import type { Clock } from "./player.ts";

/** A step, or a name such as `end`, `solution:2` or `place:r2c4`. */
export type When = number | string;

/** The values of the element's view that describe a search, and how it is played. */
export interface SearchView {
  n: number;
  queens: Square[];
  blocked: Square[];
  strategy: string;
  seed: number;
  at: When | null;
  range: [from: When, to: When] | null;
  captions: { from: When; text: string }[];
  autoplay: boolean;
  speed: number | null;
  controls: "full" | "player" | "none";
  panels: readonly string[];
  base: number;
  by: "row" | "column";
}

export interface PlayerHost extends Context {
  view: SearchView;
  set: (changes: Pick<SearchView, "speed">) => void;
  clock: Clock;
  isFullScreen: boolean;
  toggleFullScreen: () => void;
  emit: (type: string, detail?: unknown) => void;
}

/** The values that make a different puzzle. */
export const PUZZLE = ["n", "queens", "blocked"];

export const hasAny = (changed: Set<string>, names: string[]) =>
  names.some((name) => changed.has(name));

/** The moments that a view gives by name, and not by their steps. */
export const namesIn = ({ at, range, captions }: SearchView) =>
  [at, ...(range ?? []), ...captions.map(({ from }) => from)].filter(
    (when) => typeof when === "string",
  );
