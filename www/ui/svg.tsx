import type { ComponentProps } from "preact";
import type { Palette, Tone } from "./palette.ts";
import { baselineOf, DASH, fontOf, type Shape, short } from "./shapes.ts";

/** Joins neighbouring outlines that look alike, so that the DOM stays small. */
function merged(shapes: Shape[]) {
  const all: Shape[] = [];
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

/** @param palette fixed colours for a file; otherwise they follow the theme */
export function svg(
  shapes: Shape[],
  width: number,
  height: number,
  props: ComponentProps<"svg"> = { "aria-hidden": true },
  palette?: Palette,
) {
  const colour = (tone: Tone | undefined) => tone && (palette?.[tone] ?? `var(--${tone})`);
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
        "font-weight": shape.bold ? 600 : undefined,
      };
      return (
        <text {...common} {...position} {...font}>
          {shape.text}
        </text>
      );
    }
    return (
      <path
        {...common}
        d={shape.d}
        stroke={colour(shape.stroke)}
        stroke-width={shape.width}
        stroke-dasharray={shape.dashed ? short(...DASH) : undefined}
        transform={
          shape.at && `translate(${short(shape.at[0], shape.at[1])}) scale(${short(shape.at[2])})`
        }
      />
    );
  });

  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      stroke-linecap="round"
      stroke-linejoin="round"
      {...props}
    >
      {children}
    </svg>
  );
}
