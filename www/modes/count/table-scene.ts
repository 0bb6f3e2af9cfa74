import { grouped } from "../../ui/numbers.ts";
import type { Scene } from "../../ui/shapes.ts";
import { line, type Shape } from "../../ui/shapes.ts";

/** The table of counts, for a figure. */
export const tableScene =
  (titles: string[], rows: number[][]): Scene =>
  (width, height) => {
    const lines = [titles, ...rows.map((row) => row.map(grouped))];
    // The right edge of each column, as a share of the width.
    const edges = titles.length > 2 ? [0.12, 0.55, 0.95] : [0.3, 0.75];
    const pitch = Math.min(44, height / lines.length);
    const top = (height - pitch * lines.length) / 2;
    return lines.flatMap((cells, place) => {
      const bottom = top + (place + 1) * pitch;
      const style = { y: bottom - pitch / 2, size: Math.min(17, pitch * 0.75), bold: place === 0 };
      return [
        { d: line(0, bottom, width, bottom), stroke: place === 0 ? "muted" : "border" },
        ...cells.map((text, i) => ({
          ...style,
          text,
          x: edges[i] * width,
          fill: "text",
          align: "end",
        })),
      ] as Shape[];
    });
  };
