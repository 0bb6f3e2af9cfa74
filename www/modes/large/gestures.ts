import { viewBox } from "./scene.ts";

/**
 * Handlers that pan by dragging, and zoom by pinching, double-clicking or the wheel.
 * @param pan by so many views
 * @param zoom about a point of the view
 */
export function gestures(
  pan: (down: number, across: number) => void,
  zoom: (factor: number, point: [number, number]) => void,
) {
  /** Where each finger is, in views. */
  const fingers = new Map<number, [down: number, across: number]>();

  function pointOf({
    currentTarget,
    clientX,
    clientY,
  }: MouseEvent): [down: number, across: number] {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    const { left, top, side } = viewBox(width, height);
    return [(clientY - y - top) / side, (clientX - x - left) / side];
  }

  const lift = (event: PointerEvent) => void fingers.delete(event.pointerId);
  return {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event: PointerEvent) {
      const before = fingers.get(event.pointerId);
      const now = pointOf(event);
      if (!before) return;
      const other = [...fingers.values()].find((finger) => finger !== before);
      fingers.set(event.pointerId, now);
      if (other) {
        const spread = ([down, across]: number[]) =>
          Math.hypot(down - other[0], across - other[1]) || 1;
        zoom(spread(now) / spread(before), [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
      } else pan(before[0] - now[0], before[1] - now[1]);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onDblClick: (event: MouseEvent) => zoom(4, pointOf(event)),
    onWheel(event: WheelEvent) {
      // A plain wheel belongs to the host's page until the reader has clicked on the board.
      const hasFocus = (event.currentTarget as Element).parentElement?.matches(":focus");
      if (!event.ctrlKey && !hasFocus) return;
      event.preventDefault();
      zoom(2 ** Math.max(-1, Math.min(-event.deltaY / 60, 1)), pointOf(event));
    },
  };
}
