import { useLayoutEffect } from "preact/hooks";
import { paint } from "./canvas.ts";
import { useElement } from "./context.ts";
import { readPalette } from "./palette.ts";
import type { Scene } from "./shapes.ts";
import { useResize } from "./size.ts";

/** iOS stops drawing on a canvas that is any larger. */
const MAX_SIDE = 4096;

function draw(canvas: HTMLCanvasElement, scene: Scene) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = canvas.getContext("2d");
  if (!context || !width || !height) return;
  const ratio = Math.min(devicePixelRatio, MAX_SIDE / Math.max(width, height));
  const columns = Math.round(width * ratio);
  const rows = Math.round(height * ratio);
  if (canvas.width !== columns || canvas.height !== rows) {
    canvas.width = columns;
    canvas.height = rows;
  }
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  paint(context, scene(width, height, ratio), readPalette(canvas));
}

/** A canvas that fills its parent and stays sharp at any size and pixel ratio. */
export function Surface({ scene }: { scene: Scene }) {
  const { redraw, isOutOfSight } = useElement();
  const ref = useResize<HTMLCanvasElement>(redraw);
  useLayoutEffect(() => {
    if (isOutOfSight) return;
    const canvas = ref.current as HTMLCanvasElement;
    const resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    resolution.onchange = redraw;
    canvas.addEventListener("contextrestored", redraw);
    return () => {
      resolution.onchange = null;
      // This frees the pixels at once, and not when the canvas is collected.
      canvas.width = 0;
    };
  }, [isOutOfSight, devicePixelRatio]);
  useLayoutEffect(() => {
    if (!isOutOfSight) draw(ref.current as HTMLCanvasElement, scene);
  });
  return <canvas ref={ref} aria-hidden="true" />;
}
