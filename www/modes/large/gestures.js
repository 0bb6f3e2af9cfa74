import { viewBox } from "./scene.js";

/**
 * Handlers that pan by dragging, and zoom by pinching, double-clicking or the wheel.
 * @param {(down: number, across: number) => void} pan by so many views
 * @param {(factor: number, point: [number, number]) => void} zoom about a point of the view
 */
export function gestures(pan, zoom) {
  /** Where each finger is, in views. @type {Map<number, [down: number, across: number]>} */
  const fingers = new Map();

  /** @param {MouseEvent} event @returns {[down: number, across: number]} */
  function pointOf({ currentTarget, clientX, clientY }) {
    const { x, y, width, height } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const { left, top, side } = viewBox(width, height);
    return [(clientY - y - top) / side, (clientX - x - left) / side];
  }

  const lift = (/** @type {PointerEvent} */ event) => void fingers.delete(event.pointerId);
  return {
    onpointerdown(/** @type {PointerEvent} */ event) {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pointOf(event));
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      const before = fingers.get(event.pointerId);
      const now = pointOf(event);
      if (!before) return;
      const other = [...fingers.values()].find((finger) => finger !== before);
      fingers.set(event.pointerId, now);
      if (other) {
        const spread = (/** @type {number[]} */ [down, across]) =>
          Math.hypot(down - other[0], across - other[1]) || 1;
        zoom(spread(now) / spread(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
      } else pan(before[0] - now[0], before[1] - now[1]);
    },
    onpointerup: lift,
    onpointercancel: lift,
    ondblclick: (/** @type {MouseEvent} */ event) => zoom(4, pointOf(event)),
    onwheel(/** @type {WheelEvent} */ event) {
      // A plain wheel belongs to the host's page until the reader has clicked on the board.
      const hasFocus = /** @type {Element} */ (event.currentTarget).parentElement?.matches(
        ":focus",
      );
      if (!event.ctrlKey && !hasFocus) return;
      event.preventDefault();
      zoom(2 ** Math.max(-1, Math.min(-event.deltaY / 60, 1)), pointOf(event));
    },
  };
}
