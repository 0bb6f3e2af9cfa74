import { upTo } from "../../engine/squares.ts";
import type { Language } from "../language.ts";
import { diamond, moved, triangle } from "../more-shapes.ts";
import type { Tone } from "../palette.ts";
import { compact } from "../rounding.ts";
import { circle, cross, line, rect, type Shape } from "../shapes.ts";

export type Point = { n: number; value: number; hollow?: boolean };
export type Series = { name: string; points: Point[]; style: number; faint?: boolean };

/** Each series has a shape as well as a colour. */
const STYLES: [Tone, (x: number, y: number) => string][] = [
  ["accent", (x, y) => circle(x, y, 3.5)],
  ["conflict", (x, y) => rect(x - 3, y - 3, 6, 6)],
  ["free", (x, y) => triangle(x, y, 4)],
  ["solution", (x, y) => diamond(x, y, 4)],
  ["muted", (x, y) => cross(x, y, 3)],
  ["orange", (x, y) => circle(x, y, 1.5)],
];

export function marker(style: number, x: number, y: number, hollow = false): Shape {
  const [tone, outline] = STYLES[style % STYLES.length];
  return { d: outline(x, y), fill: hollow ? "background" : tone, stroke: tone, width: 1.5 };
}

/**
 * Values against N, on a logarithmic scale. A value of 0 has no place on it, and is written by the
 * axis.
 */
export function logChart(
  {
    series,
    lastN,
    highlighted,
    lang,
  }: { series: Series[]; lastN: number; highlighted?: number; lang: Language },
  width: number,
  height: number,
): Shape[] {
  const left = 42;
  const right = width - 12;
  const top = 10;
  const bottom = height - 22;
  const values = series.flatMap(({ points }) => points.map(({ value }) => value));
  const decades = Math.ceil(Math.log10(Math.max(100, ...values)));
  const xOf = (n: number) => left + ((right - left) * n) / lastN;
  const yOf = (value: number) => bottom - ((bottom - top) * Math.log10(value)) / decades;
  const everyDecade = Math.ceil((decades * 26) / Math.max(bottom - top, 1));
  const everyN = Math.ceil((lastN * 20) / Math.max(right - left, 1));

  const shapes: Shape[] = [];
  if (highlighted !== undefined && highlighted <= lastN) {
    shapes.push({
      d: rect(xOf(highlighted) - 8, top - 6, 16, bottom - top + 26, 4),
      fill: "accent",
      alpha: 0.1,
    });
  }
  for (const decade of upTo(decades + 1).filter((decade) => decade % everyDecade === 0)) {
    const y = yOf(10 ** decade);
    shapes.push({ d: line(left, y, right, y), stroke: "border" });
    shapes.push({
      text: compact(10 ** decade, lang),
      x: left - 7,
      y,
      size: 11,
      fill: "muted",
      align: "end",
    });
  }
  for (const n of upTo(lastN + 1).filter((n) => n % everyN === 0)) {
    shapes.push({ text: n ? `${n}` : "N=0", x: xOf(n), y: bottom + 12, size: 11, fill: "muted" });
  }
  for (const { points, style, faint } of series) {
    const alpha = faint ? 0.45 : 1;
    const drawn = points.filter(({ value }) => value > 0);
    for (const [i, { n, value, hollow }] of drawn.entries()) {
      const before = drawn[i - 1];
      if (before?.n !== n - 1) continue;
      const d = line(xOf(before.n), yOf(before.value), xOf(n), yOf(value));
      shapes.push({
        d,
        stroke: STYLES[style % STYLES.length][0],
        width: faint ? 1 : 2,
        dashed: hollow,
        alpha,
      });
    }
    shapes.push(
      ...drawn.map(({ n, value, hollow }) => ({
        ...marker(style, xOf(n), yOf(value), hollow),
        alpha,
      })),
    );
  }
  const zeros = new Set(
    series.flatMap(({ points }) => points.filter(({ value }) => value === 0).map(({ n }) => n)),
  );
  for (const n of zeros)
    shapes.push({ text: "0", x: xOf(n), y: bottom - 8, size: 10, fill: "muted" });
  return shapes;
}

/** A chart that stands alone, in a figure. */
export function chartWithKey(
  title: string,
  chart: Parameters<typeof logChart>[0],
  width: number,
  height: number,
): Shape[] {
  const label = {
    size: 12,
    fill: "text" as const,
    align: "start" as const,
  };
  const key = chart.series.flatMap(({ name, style }, i) => [
    marker(style, 60, 44 + 18 * i),
    { ...label, text: name, x: 70, y: 44 + 18 * i },
  ]);
  return [
    { ...label, text: title, x: 4, y: 6, bold: true },
    ...moved(logChart(chart, width, height - 20), 0, 20),
    ...key,
  ];
}
