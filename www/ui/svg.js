import { h } from "./h.js";
import { baselineOf, DASH, fontOf, short } from "./shapes.js";

/** @import { Palette, Tone } from "./palette.js" */
/** @import { Shape } from "./shapes.js" */

/** Joins neighbouring outlines that look alike, so that the DOM stays small. @param {Shape[]} shapes */
function merged(shapes) {
  /** @type {Shape[]} */
  const all = [];
  let lastLook = "";
  for (const shape of shapes) {
    const look =
      "d" in shape && !shape.at
        ? `${[shape.fill, shape.stroke, shape.width, shape.dashed, shape.alpha]}`
        : "";
    const last = all.at(-1);
    if (look && look === lastLook && last && "d" in last && "d" in shape) last.d += shape.d;
    else all.push({ ...shape });
    lastLook = look;
  }
  return all;
}

/**
 * @param {Shape[]} shapes
 * @param {number} width
 * @param {number} height
 * @param {import("./h.js").Props} [props]
 * @param {Palette} [palette] fixed colours for a file; otherwise they follow the theme
 */
export function svg(shapes, width, height, props = { "aria-hidden": true }, palette = undefined) {
  const colour = (/** @type {Tone | undefined} */ tone) =>
    tone && (palette?.[tone] ?? `var(--${tone})`);
  const children = merged(shapes).map((shape) => {
    const common = { fill: colour(shape.fill) ?? "none", opacity: shape.alpha };
    if ("text" in shape) {
      const position = {
        x: short(shape.x),
        y: short(baselineOf(shape)),
        "text-anchor": shape.align ?? "middle",
      };
      const font = {
        "font-size": short(shape.size),
        "font-family": fontOf(shape),
        "font-weight": shape.bold && 600,
      };
      return h("text", { ...common, ...position, ...font }, shape.text);
    }
    return h("path", {
      ...common,
      d: shape.d,
      stroke: colour(shape.stroke),
      "stroke-width": shape.width,
      "stroke-dasharray": shape.dashed && short(...DASH),
      transform:
        shape.at && `translate(${short(shape.at[0], shape.at[1])}) scale(${short(shape.at[2])})`,
    });
  });
  const style = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return h("svg", { viewBox: `0 0 ${width} ${height}`, ...style, ...props }, children);
}
