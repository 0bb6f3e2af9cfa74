/** Browsers refuse, or silently drop, address changes that come much faster than this. */
const BURST = { writes: 24, millis: 10_000 };
const SETTLE_MILLIS = 600;

/** @param {Record<string, string>} view */
export const queryOf = (view) =>
  `?${new URLSearchParams(view)}`.replace(/autoplay=|unique=|counts=/g, (flag) =>
    flag.slice(0, -1),
  );

/** Keeps the address equal to the element's view. @param {import("../element.js").NQueensElement} element */
export function followInAddress(element) {
  /** @type {number[]} */
  let writes = [];
  let timer = 0;

  function write() {
    clearTimeout(timer);
    timer = 0;
    const query = queryOf(element.view);
    if (query === location.search) return;
    writes.push(performance.now());
    try {
      history.replaceState(null, "", query + location.hash);
    } catch {
      // A sandboxed frame has no address of its own to keep.
    }
  }

  element.addEventListener("viewchange", () => {
    writes = writes.filter((time) => performance.now() - time < BURST.millis);
    const { view } = element;
    // Steps that are playing by are the only change that can wait.
    const onlyPlayed =
      "autoplay" in view &&
      queryOf({ ...view, at: "" }) === location.search.replace(/\bat=\d+/, "at=");
    if (!onlyPlayed && writes.length < BURST.writes) write();
    else timer ||= setTimeout(write, SETTLE_MILLIS);
  });
}
