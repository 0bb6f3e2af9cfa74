import type { Palette } from "./palette.ts";
import { baselineOf, DASH, fontOf, type Shape } from "./shapes.ts";

const MOST_REUSED = 64;
const paths = new Map<string, Path2D>();

/** An outline that is moved into place, such as a queen, is parsed once. */
function reusedPath(d: string) {
  if (paths.size > MOST_REUSED) paths.clear();
  const path = paths.get(d) ?? new Path2D(d);
  paths.set(d, path);
  return path;
}

export function paint(context: CanvasRenderingContext2D, shapes: Shape[], palette: Palette) {
  context.lineCap = "round";
  context.lineJoin = "round";
  for (const shape of shapes) {
    context.save();
    context.globalAlpha = shape.alpha ?? 1;
    if (shape.fill) context.fillStyle = palette[shape.fill];
    if ("text" in shape) {
      context.font = `${shape.bold ? 600 : 400} ${shape.size}px ${fontOf(shape)}`;
      context.textAlign = shape.align ?? "center";
      context.fillText(shape.text, shape.x, baselineOf(shape));
    } else {
      const path = shape.at ? reusedPath(shape.d) : new Path2D(shape.d);
      if (shape.at) context.transform(shape.at[2], 0, 0, shape.at[2], shape.at[0], shape.at[1]);
      if (shape.fill) context.fill(path);
      if (shape.stroke) {
        context.strokeStyle = palette[shape.stroke];
        context.lineWidth = shape.width ?? 1;
        context.setLineDash(shape.dashed ? DASH : []);
        context.stroke(path);
      }
    }
    context.restore();
  }
}
