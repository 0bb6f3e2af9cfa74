// What fills Check mode. Its own pane takes a pasted output, and the site adds one that runs programs.

import type { Host, Mode } from "../../element/mode.ts";
import type { Part } from "../../engine/parts.ts";

export type Pane = Pick<Mode, "render" | "figures" | "dispose" | "player">;

export interface ProgramTab {
  part: Part<{ default: new (host: Host) => Pane }>;
  /** The page keeps this in its address. Opening the tab never runs anything. */
  isOpen: boolean;
}

/** The tab for programs, by the element that may have it. A tag in a post never runs code. */
export const programTabs = new WeakMap<Element, ProgramTab>();
