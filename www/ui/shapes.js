// A scene is a list of shapes. The canvas, the inline pictures and every figure are painted from one.

/** @import { Tone } from "./palette.js" */

/**
 * @typedef {object} Outline
 * @property {string} d SVG path data
 * @property {Tone} [fill]
 * @property {Tone} [stroke]
 * @property {number} [width] of the stroke
 * @property {boolean} [dashed]
 * @property {number} [alpha]
 * @property {[x: number, y: number, scale: number]} [at] moves and scales `d`
 */

/**
 * @typedef {object} Label
 * @property {string} text
 * @property {number} x
 * @property {number} y of its middle
 * @property {number} size
 * @property {Tone} fill
 * @property {"start" | "end"} [align] centred if left out
 * @property {boolean} [bold]
 * @property {boolean} [mono]
 * @property {number} [alpha]
 */

/** @typedef {Outline | Label} Shape */

const FONTS = {
  sans: 'system-ui,"Apple SD Gothic Neo","Malgun Gothic","Noto Sans CJK KR",sans-serif',
  mono: 'ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace',
};

export const FONT_CSS = `--sans:var(--nq-font,${FONTS.sans});--mono:${FONTS.mono};`;
export const DASH = [3, 4];

/** @param {{ mono?: boolean }} label */
export const fontOf = ({ mono }) => (mono ? FONTS.mono : FONTS.sans);

/** A label's baseline, set here because engines centre text differently. @param {Label} label */
export const baselineOf = ({ y, size }) => y + size * 0.35;

/** Numbers as path data. It runs thousands of times a frame. @param {...number} numbers */
export function short(...numbers) {
  let text = "";
  for (const number of numbers) text += `${text && " "}${Math.round(number * 1000) / 1000}`;
  return text;
}

/** @param {number} x @param {number} y @param {number} width @param {number} height */
export function rect(x, y, width, height, radius = 0) {
  if (!radius) return `M${short(x, y)}h${short(width)}v${short(height)}h${short(-width)}z`;
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  const arc = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    `a${short(radius, radius, 0, 0, 1, dx * radius, dy * radius)}`;
  return (
    `M${short(x + radius, y)}h${short(across)}${arc(1, 1)}v${short(down)}${arc(-1, 1)}` +
    `h${short(-across)}${arc(-1, -1)}v${short(-down)}${arc(1, -1)}z`
  );
}

/** @param {number} x @param {number} y @param {number} radius */
export function circle(x, y, radius) {
  const half = (/** @type {number} */ dx) => `a${short(radius, radius, 0, 1, 1, dx, 0)}`;
  return `M${short(x - radius, y)}${half(2 * radius)}${half(-2 * radius)}z`;
}

/** A stroke of no length, which its round cap makes a dot. @param {number} x @param {number} y */
export const dot = (x, y) => `M${x.toFixed(1)} ${y.toFixed(1)}h.01`;

/** @param {...number} points x, y, x, y, … */
export const line = (...points) => `M${short(...points)}`;

/** @param {number} x @param {number} y @param {number} arm */
export const cross = (x, y, arm) =>
  line(x - arm, y - arm, x + arm, y + arm) + line(x - arm, y + arm, x + arm, y - arm);

/** @param {number} x @param {number} y @param {number} radius */
export const diamond = (x, y, radius) =>
  `${line(x, y - radius, x + radius, y, x, y + radius, x - radius, y)}z`;

/** @param {number} x @param {number} y @param {number} radius */
export const triangle = (x, y, radius) =>
  `${line(x, y - radius, x + radius, y + radius * 0.8, x - radius, y + radius * 0.8)}z`;

/** @param {Shape[]} shapes @param {number} dx @param {number} dy @returns {Shape[]} */
export const moved = (shapes, dx, dy) =>
  shapes.map((shape) => {
    if ("text" in shape) return { ...shape, x: shape.x + dx, y: shape.y + dy };
    const [x, y, scale] = shape.at ?? [0, 0, 1];
    return { ...shape, at: [x + dx, y + dy, scale] };
  });
