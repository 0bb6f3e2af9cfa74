// Which keys are the element's, and where the focus goes.

import { keys } from "../ui/keys.ts";
import type { Viewer } from "./viewer.ts";

/** Some hosts turn their pages on these. */
const NAVIGATION_KEYS = /^(Arrow|Page|Home$|End$)/;

/** Whether the focused control acts on a key by itself. */
export function isControlKey({ target, key, ctrlKey, metaKey }: KeyboardEvent) {
  const { localName } = target as Element;
  const isField = /input|textarea|select/.test(localName) && !ctrlKey && !metaKey;
  return isField
    ? key.length === 1 || NAVIGATION_KEYS.test(key)
    : /button|pre/.test(localName) && key === " ";
}

export function keepFromHost(event: KeyboardEvent) {
  if (isControlKey(event) || NAVIGATION_KEYS.test(event.key)) event.stopPropagation();
}

/** @param within any node of the element's shadow tree */
export function focusBoard(within: Node) {
  const root = within.getRootNode() as ShadowRoot;
  root.querySelector<HTMLElement>('.main [tabindex="0"]')?.focus({ preventScroll: true });
}

/** Takes the keys that are the element's wherever the focus is. */
export function takePageKeys(viewer: Viewer) {
  const { element, signal } = viewer;
  function onKey(event: KeyboardEvent) {
    const actions = viewer.slots?.keys ?? {};
    const isInside = event.composedPath().includes(element);
    // A presenter's clicker sends these two. In a post they scroll the page.
    if (viewer.isFullScreen || (isInside && document.fullscreenElement)) {
      keys({ PageUp: actions.ArrowLeft, PageDown: actions.ArrowRight })(event);
    }
    const isAlone = viewer.isFullScreen || element.matches(".fills-page");
    const isInDialog = (event.target as Element).closest?.("dialog");
    if (isAlone && !isInside && !isInDialog && !isControlKey(event)) keys(actions)(event);
  }
  addEventListener("keydown", onKey, { capture: true, signal });
}
