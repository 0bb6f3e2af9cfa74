// What fills Check mode. Its own pane takes a pasted output, and the site adds one that runs programs.

import type { Host, Mode } from "../../element/mode.ts";
import type { Part } from "../../engine/parts.ts";

export type Pane = Pick<Mode, "render" | "figures" | "dispose" | "player">;

/** The pane for programs, by the element that may have it. A tag in a post never runs code. */
export const programPanes = new WeakMap<Element, Part<{ default: new (host: Host) => Pane }>>();
