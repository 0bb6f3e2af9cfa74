// Where each mode's tab leads: to the mode as the reader left it.

import { modes } from "../element/registry.ts";
import { isOfMoment, isOfPosition, isSetting } from "./views.ts";

export type Attributes = Record<string, string>;

/**
 * The last view of each mode that the reader has been in. The history entry holds a copy, which
 * survives a reload even where storage is forbidden.
 */
const lastViews: Record<string, Attributes | undefined> = { ...history.state?.lastViews };
let lastMode = "";

export const nameOf = ({ mode = modes[0].name }: Attributes) => mode;

const only = (view: Attributes, isWanted: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(view).filter(([name]) => isWanted(name)));

export const settingsOf = (view: Attributes) => only(view, isSetting);

/** @param view the one on screen */
export function noteView(view: Attributes) {
  lastViews[nameOf(view)] = view;
  // The address has the present mode's view, so the copy is due only when a mode is left.
  if (nameOf(view) === lastMode) return;
  lastMode = nameOf(view);
  try {
    history.replaceState({ lastViews }, "");
  } catch {
    // A sandboxed frame has no history of its own to keep.
  }
}

/**
 * The present settings, and the moment at which the mode was left if those still describe the same
 * search. With nothing to go back to, a mode that edits a position takes the one on screen.
 */
export function viewOfTab(
  view: Attributes,
  { name, autoplays, editsPosition }: (typeof modes)[number],
): Attributes {
  const settings = settingsOf(view);
  const last = lastViews[name];
  if (!last || last.n !== view.n) {
    const position = editsPosition && only(view, isOfPosition);
    return { ...settings, ...position, mode: name, ...(autoplays && { autoplay: "" }) };
  }
  const isSameSearch = last.strategy === view.strategy && last.seed === view.seed;
  const isKept = (name: string) => !isSetting(name) && (isSameSearch || !isOfMoment(name));
  return { ...settings, ...only(last, isKept), mode: name };
}
