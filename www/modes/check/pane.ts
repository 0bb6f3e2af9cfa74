// What fills Check mode. Its own pane takes a pasted output, and the site adds one that runs programs.

import type { ComponentChildren } from "preact";
import type { Host, Mode, Slots } from "../../element/mode.ts";
import type { Part } from "../../engine/parts.ts";

export type Pane = Pick<Mode, "figures" | "dispose" | "player"> & {
  /** @param otherWay the button that leads to the other pane */
  render: (otherWay: ComponentChildren) => Slots;
};

export interface ProgramTab {
  part: Part<{ default: new (host: Host) => Pane }>;
  /** Whether the site has that part at all. */
  isOffered: () => Promise<boolean>;
  /** The page keeps this in its address. Opening the pane never runs anything. */
  isOpen: boolean;
}

/** The pane for programs, by the element that may have it. A tag in a post never runs code. */
export const programTabs = new WeakMap<Element, ProgramTab>();
