/** Browsers refuse, or silently drop, address changes that come much faster than this. */
const BURST = { writes: 24, millis: 10_000 };
const SETTLE_MILLIS = 600;

/** An attribute with no value is written by its name alone. @param {Record<string, string>} view */
export const queryOf = (view) => `?${new URLSearchParams(view)}`.replace(/=(?=&|$)/g, "");

export const viewInAddress = () => Object.fromEntries(new URLSearchParams(location.search));

/**
 * Only the element's own attributes are set: a link must not be able to set `onclick` or `style`.
 * @param {import("../element/element.js").NQueensElement} element @param {Record<string, string>} view
 */
export function applyView(element, view) {
  const { observedAttributes } =
    /** @type {typeof import("../element/element.js").NQueensElement} */ (element.constructor);
  for (const name of observedAttributes) {
    if (Object.hasOwn(view, name)) element.setAttribute(name, view[name]);
    else element.removeAttribute(name);
  }
}

/** Keeps the address equal to the element's view. @param {import("../element/element.js").NQueensElement} element */
export function followInAddress(element) {
  /** @type {number[]} */
  let writes = [];
  let timer = 0;
  let hasBegun = false;

  function write() {
    clearTimeout(timer);
    timer = 0;
    const query = queryOf(element.view);
    // Each mode is a place that Back returns to.
    const isNewMode = hasBegun && element.view.mode !== viewInAddress().mode;
    hasBegun = true;
    if (query === location.search) return;
    writes.push(performance.now());
    try {
      history[isNewMode ? "pushState" : "replaceState"](null, "", query + location.hash);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
  }

  addEventListener("popstate", () => applyView(element, viewInAddress()));
  element.addEventListener("viewchange", () => {
    writes = writes.filter((time) => performance.now() - time < BURST.millis);
    const { view } = element;
    // Steps that are playing by are the only change that can wait.
    const onlyPlayed =
      "autoplay" in view &&
      queryOf({ ...view, at: "" }) === queryOf({ ...viewInAddress(), at: "" });
    if (!onlyPlayed && writes.length < BURST.writes) write();
    else timer ||= setTimeout(write, SETTLE_MILLIS);
  });
}
