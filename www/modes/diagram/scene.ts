import { Geometry } from "../../board/geometry.ts";
import type { Picture } from "../../board/picture.ts";
import { boardScene } from "../../board/scene.ts";
import { queen } from "../../board/shapes.ts";
import { setOf } from "../../engine/squares.ts";
import type { Square } from "../../engine/types.ts";
import { diamond, triangle } from "../../ui/more-shapes.ts";
import type { Tone } from "../../ui/palette.ts";
import type { Scene } from "../../ui/shapes.ts";
import { circle, cross, line, rect, type Shape } from "../../ui/shapes.ts";
import type { Mark } from "./drawing.ts";

export interface Diagram {
  picture: Picture;
  marks: Mark[];
  rays: boolean;
  probe?: Square;
  isProbeAttacked: boolean;
}

/** Each colour has a shape too, for those who cannot tell colours apart. */
const LOOKS: Record<Mark["colour"], { tone: Tone; outline: typeof circle }> = {
  green: { tone: "free", outline: circle },
  orange: { tone: "orange", outline: (x, y, radius) => diamond(x, y, radius * 1.2) },
  red: { tone: "conflict", outline: (x, y, radius) => cross(x, y, radius * 0.9) },
  blue: { tone: "accent", outline: triangle },
  grey: { tone: "muted", outline: (x, y, half) => rect(x - half, y - half, 2 * half, 2 * half) },
};

const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((along) => [down, along]))
  .filter(([down, along]) => down || along);

/** Where the middle of a square is taken, the shape moves to its corner. */
function marks({ marks, picture: { queens, notes = [] } }: Diagram, at: Geometry): Shape[] {
  const taken = setOf([
    ...queens.map(({ row, col }) => [row, col]),
    ...notes.map(({ square }) => square),
  ]);
  return marks.flatMap(({ colour, squares }) => {
    const { tone, outline } = LOOKS[colour];
    const symbols = squares.map((square) => {
      const [x, y] = at.centre(square);
      const [shift, radius] = taken.has(square) ? [0.35, 0.07] : [0, 0.14];
      return outline(x + shift * at.cell, y - shift * at.cell, radius * at.cell);
    });
    return [
      { d: squares.map((square) => at.square(square, 1)).join(""), fill: tone, alpha: 0.28 },
      { d: symbols.join(""), stroke: tone, width: Math.max(1.25, at.cell * 0.035) },
    ];
  });
}

function rays({ rays, picture: { n, queens } }: Diagram, at: Geometry): Shape[] {
  const paths = (rays ? queens : []).flatMap(({ row, col }) =>
    DIRECTIONS.map(([down, along]) => {
      const room = (from: number, step: number) => (step ? (step > 0 ? n - 1 - from : from) : n);
      const length = Math.min(room(row, down), room(col, along));
      const point = (far: number) => at.centre([row + down * far, col + along * far]);
      if (length === 0) return "";
      const [x, y] = point(length + 0.2);
      const barb = (turn: number) => {
        const angle = Math.atan2(down, along) + turn;
        return [x - Math.cos(angle) * at.cell * 0.2, y - Math.sin(angle) * at.cell * 0.2];
      };
      return line(...point(0.5), x, y) + line(...barb(-0.5), x, y, ...barb(0.5));
    }),
  );
  return [
    { d: paths.join(""), stroke: "conflict", width: Math.max(1.25, at.cell * 0.035), alpha: 0.8 },
  ];
}

/** From each queen down to the probe's row and along to it, with the length of both legs. */
function legs({ probe, picture: { queens } }: Diagram, at: Geometry): Shape[] {
  if (!probe) return [];
  const radius = Math.max(7, Math.min(at.cell * 0.24, 12));
  return queens.flatMap(({ row, col }) => {
    const corner = [probe[0], col];
    const lengths = [
      { length: Math.abs(probe[0] - row), middle: [(row + probe[0]) / 2, col] },
      { length: Math.abs(probe[1] - col), middle: [probe[0], (col + probe[1]) / 2] },
    ];
    const path: Shape = {
      d: line(...at.centre([row, col]), ...at.centre(corner), ...at.centre(probe)),
      stroke: "accent",
      width: 1.5,
      dashed: true,
    };
    const numbers = lengths
      .filter(({ length }) => length > 0)
      .flatMap(({ length, middle }) => {
        const [x, y] = at.centre(middle);
        return [
          { d: circle(x, y, radius), fill: "accent" },
          { text: `${length}`, x, y, size: radius * 1.25, fill: "background", bold: true },
        ] as Shape[];
      });
    return [path, ...numbers];
  });
}

export const diagramScene =
  (diagram: Diagram): Scene =>
  (width, height, pixelRatio) => {
    const { picture, probe, isProbeAttacked } = diagram;
    const at = new Geometry(picture, width, height, pixelRatio);
    const queens = setOf(picture.queens.map(({ row, col }) => [row, col]));
    const notes = picture.notes?.filter(({ square }) => !queens.has(square));
    const ring: Picture["ring"] = probe && {
      square: probe,
      tone: isProbeAttacked ? "conflict" : "free",
    };
    const shapes = [
      ...boardScene({ ...picture, queens: [], notes, ring }, width, height, pixelRatio),
      ...marks(diagram, at),
      ...rays(diagram, at),
      ...picture.queens.map(({ row, col }) => queen(...at.centre([row, col]), at.cell, "queen")),
      ...legs(diagram, at),
    ];
    return shapes.filter((shape) => !("d" in shape) || shape.d);
  };
