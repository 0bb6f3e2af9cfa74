// A scene is a list of shapes. The canvas, the inline pictures and every figure are painted from one.

import type { Tone } from "./palette.ts";

export interface Outline {
  /** SVG path data. */
  d: string;
  fill?: Tone;
  stroke?: Tone;
  /** Of the stroke. */
  width?: number;
  dashed?: boolean;
  alpha?: number;
  /** Moves and scales `d`. */
  at?: [x: number, y: number, scale: number];
}

export interface Label {
  text: string;
  x: number;
  /** Of its middle. */
  y: number;
  size: number;
  fill: Tone;
  /** Centred if left out. */
  align?: "start" | "end";
  bold?: boolean;
  mono?: boolean;
  alpha?: number;
}

export type Shape = Outline | Label;

export type Scene = (width: number, height: number, pixelRatio: number) => Shape[];

const FONTS = {
  sans: 'system-ui,"Apple SD Gothic Neo","Malgun Gothic","Noto Sans CJK KR",sans-serif',
  mono: 'ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace',
};

export const FONT_CSS = `--sans:var(--nq-font,${FONTS.sans});--mono:${FONTS.mono};`;
export const DASH = [3, 4];

export const fontOf = ({ mono }: { mono?: boolean }) => (mono ? FONTS.mono : FONTS.sans);

/** A label's baseline, set here because engines centre text differently. */
export const baselineOf = ({ y, size }: Label) => y + size * 0.35;

/** Numbers as path data. It runs thousands of times a frame. */
export function short(...numbers: number[]) {
  let text = "";
  for (const number of numbers) text += `${text && " "}${Math.round(number * 1000) / 1000}`;
  return text;
}

export function rect(x: number, y: number, width: number, height: number, radius = 0) {
  if (!radius) return `M${short(x, y)}h${short(width)}v${short(height)}h${short(-width)}z`;
  const across = width - 2 * radius;
  const down = height - 2 * radius;
  const arc = (dx: number, dy: number) =>
    `a${short(radius, radius, 0, 0, 1, dx * radius, dy * radius)}`;
  return (
    `M${short(x + radius, y)}h${short(across)}${arc(1, 1)}v${short(down)}${arc(-1, 1)}` +
    `h${short(-across)}${arc(-1, -1)}v${short(-down)}${arc(1, -1)}z`
  );
}

export function circle(x: number, y: number, radius: number) {
  const half = (dx: number) => `a${short(radius, radius, 0, 1, 1, dx, 0)}`;
  return `M${short(x - radius, y)}${half(2 * radius)}${half(-2 * radius)}z`;
}

/** A stroke of no length, which its round cap makes a dot. */
export const dot = (x: number, y: number) => `M${x.toFixed(1)} ${y.toFixed(1)}h.01`;

/** @param points x, y, x, y, … */
export const line = (...points: number[]) => `M${short(...points)}`;

export const cross = (x: number, y: number, arm: number) =>
  line(x - arm, y - arm, x + arm, y + arm) + line(x - arm, y + arm, x + arm, y - arm);
