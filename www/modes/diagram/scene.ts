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
import type { Mark, Note } from "./drawing.ts";

export interface Diagram {
  picture: Picture;
  marks: Mark[];
  notes: Note[];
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
function marks({ marks, notes, picture }: Diagram, at: Geometry): Shape[] {
  const { queens, notes: labels = [] } = picture;
  const taken = setOf([
    ...queens.map(({ row, col }) => [row, col]),
    ...[...notes, ...labels].map(({ square }) => square),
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

/** An author's texts, each on a patch that keeps it legible over a ray or a queen. */
function noted({ notes, picture: { queens } }: Diagram, at: Geometry): Shape[] {
  const standing = setOf(queens.map(({ row, col }) => [row, col]));
  return notes.flatMap(({ square, text }): Shape[] => {
    // In font sizes. Korean and the other East Asian scripts are about twice as wide as Latin.
    const width = [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.68), 0.3);
    const size = Math.min(Math.max(at.cell * 0.34, 9), 18, (at.cell - 2) / width);
    const [x, middle] = at.centre(square);
    const y = middle + (standing.has(square) ? at.cell / 2 - size * 0.7 : 0);
    const patch = rect(x - (size * width) / 2, y - size * 0.65, size * width, size * 1.3, size / 4);
    return [
      { d: patch, fill: "background", alpha: 0.85 },
      { text, x, y, size, fill: "text", bold: true },
    ];
  });
}

/** From each queen down to the probe's row and along to it, with the length of both legs. */
function legs({ probe, picture: { queens } }: Diagram, at: Geometry): Shape[] {
  if (!probe) return [];
  const radius = Math.max(7, Math.min(at.cell * 0.22, 12));
  const paths: Shape[] = [];
  const badges: { x: number; y: number; length: number }[] = [];

  /** It goes on the middle of its leg, or else on the nearest place that no other badge has. */
  function addBadge(from: number[], to: number[]) {
    const length = Math.abs(to[0] - from[0] + to[1] - from[1]);
    const [[x1, y1], [x2, y2]] = [at.centre(from), at.centre(to)];
    const places = [0, -1, 1, -2, 2].flatMap((aside) =>
      [0.5, 0.35, 0.65].map((along) => ({
        x: x1 + (x2 - x1) * along + (x1 === x2 ? aside * radius : 0),
        y: y1 + (y2 - y1) * along + (x1 === x2 ? 0 : aside * radius),
      })),
    );
    const place = places.find(({ x, y }) =>
      badges.every((other) => Math.hypot(other.x - x, other.y - y) > 2 * radius + 2),
    );
    if (length > 0 && place) badges.push({ ...place, length });
  }

  for (const { row, col } of queens) {
    const corner = [probe[0], col];
    const d = line(...at.centre([row, col]), ...at.centre(corner), ...at.centre(probe));
    paths.push({ d, stroke: "accent", width: 1.5, dashed: true });
    addBadge([row, col], corner);
    addBadge(corner, probe);
  }
  return paths.concat(
    badges.flatMap(({ x, y, length }): Shape[] => [
      { d: circle(x, y, radius), fill: "accent" },
      { text: `${length}`, x, y, size: radius * 1.25, fill: "background", bold: true },
    ]),
  );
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
      ...noted(diagram, at),
      ...legs(diagram, at),
    ];
    return shapes.filter((shape) => !("d" in shape) || shape.d);
  };
