/** @import { Geometry } from "./geometry.js" */
/** @import { Label } from "../ui/shapes.js" */

/** @param {string | number} text @param {[number, number]} point @param {number} size @param {Partial<Label>} [style] @returns {Label} */
export const label = (text, [x, y], size, style) => ({
  text: `${text}`,
  x,
  y,
  size,
  fill: "muted",
  ...style,
});

/** @param {Geometry} at */
export const digitSize = ({ cell }) => Math.max(7, Math.min(cell * 0.62, 16));
