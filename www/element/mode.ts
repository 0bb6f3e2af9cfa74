// What a mode and the element that shows it expect of each other.

import type { ComponentChildren } from "preact";
import type { PlayerHost } from "../player/host.ts";
import type { Player } from "../player/player.ts";
import type { Message } from "../ui/language.ts";
import type { Scene } from "../ui/shapes.ts";
import type { Caption } from "./caption.ts";
import type { FigureKind, FigureOptions } from "./figure-options.ts";
import type { View } from "./view.ts";
import type { Viewer } from "./viewer.ts";

/**
 * A mode reads the view, and changes what is on screen only by setting it.
 * @template Own the values of the mode's own attributes
 */
export type Host<Own = object> = Omit<PlayerHost, "view" | "set"> & {
  view: View & Own;
  set: (changes: Partial<View & Own>) => void;
  visitDefaultMode: (changes: Partial<View>, backLabel: Message) => void;

  element: HTMLElement;
};

/** The parts of the frame that a mode fills. */
export interface Slots {
  /** What the mode is for. Each of the two has to fit one line of a phone. */
  heading?: { title: string; line: string };
  /** What comes before the board, for a mode that lays the frame out itself. */
  lead?: ComponentChildren;
  stage: ComponentChildren;
  caption: Caption & { tone: string };
  /** With the attributes that the mode reads itself. */
  problems?: string[];
  /** Keeps the caption from screen readers, while it changes too fast. */
  spoken?: false;
  /** Whether what it shows is still being worked out. */
  isPending?: boolean;
  /** One entry a row. */
  controls?: ComponentChildren[];
  /** Shown under the controls, where there is no side panel. */
  stats?: ComponentChildren;
  side?: ComponentChildren;
  /** Shows the side panel where the layout has none. */
  opensSide?: boolean;
  /** For when the stage or a control has it. */
  onKey?: (event: KeyboardEvent) => void;
  /** The same, as a table; they make the stage a tab stop. */
  keys?: Record<string, () => unknown>;
}

export interface Mode {
  /** Called with the names of the view's changed values. */
  update: (changed: Set<string>) => void;
  render: () => Slots;
  dispose: () => void;
  /** What it shows, as pictures. */
  figures: (request: FigureRequest) => Iterable<Figure> | AsyncIterable<Figure>;
  /** The values that playback has moved on from the attributes. */
  progress?: Partial<View>;
  /** For a mode that shows a search. */
  player?: Player;
  /** For one that runs something else. */
  play?: () => void;
  pause?: () => void;
}

export interface Figure {
  scene: Scene;
  /** What it is a picture of. */
  name: string;
  caption: Caption;
  /** All that it shows, for its alt text. */
  description: string;
  /** Whether an animation pauses on it. */
  isHeld?: boolean;
}

/** `steps` asks for a run of steps: the most allowed, and how many if the view has no range. */
export type FigureRequest = FigureOptions & { steps?: { most: number; usual: number } };

export type MakeFigure = (
  viewer: Viewer,
  kind: FigureKind,
  options: FigureOptions,
) => Promise<Blob & { alt: string }>;
