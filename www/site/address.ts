import { NQueensElement } from "../element/element.ts";
import { followHash, hashOf } from "./program-tab.ts";
import { queryOf } from "./snippets.ts";

/** Browsers refuse, or silently drop, address changes that keep coming much faster than this. */
const WRITE_MILLIS = 300;
/** These change on every frame of playback or of a drag. */
const MOVING = ["at", "zoom"];

export const viewInAddress = () => Object.fromEntries(new URLSearchParams(location.search));

/** What the reader takes along into a lesson, and out of it. */
export const keptSettings = ({ lang, theme }: Record<string, string>): Record<string, string> => ({
  ...(lang && { lang }),
  ...(theme && { theme }),
});

/**
 * Only the element's own attributes are set: a link must not be able to set `onclick` or `style`.
 */
export function applyView(element: NQueensElement, view: Record<string, string>) {
  for (const name of NQueensElement.observedAttributes) {
    if (Object.hasOwn(view, name)) element.setAttribute(name, view[name]);
    else element.removeAttribute(name);
  }
}

const withoutMoving = (view: Record<string, string>) =>
  JSON.stringify(Object.entries(view).filter(([name]) => !MOVING.includes(name)));

/** Keeps the address equal to the element's view. */
export function followInAddress(element: NQueensElement) {
  let timer = 0;
  let hasBegun = false;

  function write() {
    clearTimeout(timer);
    timer = 0;
    const address = queryOf(element.view) + hashOf(element.view);
    // Each mode is a place that Back returns to.
    const isNewMode = hasBegun && element.view.mode !== viewInAddress().mode;
    hasBegun = true;
    if (address === location.search + location.hash) return;
    try {
      history[isNewMode ? "pushState" : "replaceState"](history.state, "", address);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
  }

  followHash(viewInAddress());
  addEventListener("popstate", () => {
    followHash(viewInAddress());
    applyView(element, viewInAddress());
  });
  element.addEventListener("viewchange", () => {
    const [shown, written] = [element.view, viewInAddress()];
    const hasSameHash = hasBegun && hashOf(shown) === location.hash;
    if (hasSameHash && queryOf(shown) === queryOf(written)) return;
    const hasOnlyMoved = hasSameHash && withoutMoving(shown) === withoutMoving(written);
    if (hasOnlyMoved) timer ||= setTimeout(write, WRITE_MILLIS);
    else write();
  });
  // Once the reader lets go, or leaves for the address bar, nothing is left waiting.
  for (const type of ["pointerup", "click", "keyup", "blur"]) {
    addEventListener(type, () => hasBegun && write());
  }
}
