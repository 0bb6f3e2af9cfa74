import { setOf } from "../engine/squares.ts";
import { circle, cross, dot, line, type Shape } from "../ui/shapes.ts";
import { Geometry } from "./geometry.ts";
import { margins } from "./margins.ts";
import type { Picture } from "./picture.ts";
import { darkSquares, queen } from "./shapes.ts";

function squares(
  { n, blocked = [], shaded = [], deadRows = [], solved }: Picture,
  at: Geometry,
): Shape[] {
  const { side, cell } = at;
  const outline = at.box(0, 0, side, side);
  if (n === 0)
    return [{ d: outline, stroke: solved ? "solution" : "muted", dashed: true, width: 1.5 }];
  const dead = deadRows.map((row) => at.box(row * cell + 1, 1, cell - 2, side - 2)).join("");
  const frame: Shape[] = [
    { d: outline, fill: "solution", alpha: 0.12 },
    { d: outline, stroke: "solution", width: 3 },
  ];
  return [
    { d: outline, fill: "light" },
    { d: darkSquares(n), fill: "dark", at: [at.left, at.top, cell] },
    { d: outline, stroke: "border" },
    { d: shaded.map((square) => at.square(square)).join(""), fill: "conflict", alpha: 0.13 },
    { d: dead, fill: "conflict", alpha: 0.13 },
    { d: dead, stroke: "conflict", dashed: true, width: 1.25 },
    {
      d: blocked.map((square) => at.square(square, cell * 0.16, cell * 0.08)).join(""),
      fill: "muted",
      alpha: 0.75,
    },
    ...(solved ? frame : []),
  ];
}

function hints({ free = [], notes = [], blocked = [], ring }: Picture, at: Geometry): Shape[] {
  const { cell } = at;
  const marked = setOf([...notes, ...(ring ? [ring] : [])].map(({ square }) => square));
  const dots = free.filter((square) => !marked.has(square));
  const hidden = setOf(blocked);
  const radius = Math.max(1.4, Math.min(cell * 0.08, 6));
  return [
    {
      d: dots.map((square) => dot(...at.centre(square))).join(""),
      stroke: "free",
      width: 2 * radius,
    },
    ...notes
      .filter(({ square }) => !hidden.has(square))
      .map(({ square, text, tone }) => {
        const [x, y] = at.centre(square);
        const size = Math.min(Math.max(cell * 0.34, 8), 18, (cell * 1.4) / text.length);
        return { text, x, y, size, fill: tone, bold: tone === "free" };
      }),
  ];
}

function verdicts({ ring, refused, links = [] }: Picture, at: Geometry): Shape[] {
  const { cell } = at;
  const width = Math.max(1.5, Math.min(cell * 0.04, 3.5));
  const attacks = links.map(([from, to]) => {
    const [x1, y1] = at.centre(from);
    const [x2, y2] = at.centre(to);
    // The line stops short of both ends, so that it covers neither a queen nor the ring.
    const trim = (cell * 0.42) / Math.hypot(x2 - x1, y2 - y1);
    const dx = (x2 - x1) * trim;
    const dy = (y2 - y1) * trim;
    return line(x1 + dx * 0.85, y1 + dy * 0.85, x2 - dx, y2 - dy);
  });
  const shapes: Shape[] = [{ d: attacks.join(""), stroke: "conflict", width }];
  if (ring) {
    const d = circle(...at.centre(ring.square), cell * 0.45);
    shapes.push({
      d,
      stroke: ring.tone,
      width: ring.tone === "muted" ? 1.5 : width,
      dashed: ring.tone === "muted",
    });
  }
  if (refused)
    shapes.push({ d: cross(...at.centre(refused), cell * 0.15), stroke: "conflict", width });
  return shapes;
}

export function boardScene(
  picture: Picture,
  width: number,
  height: number,
  pixelRatio = 1,
): Shape[] {
  const at = new Geometry(picture, width, height, pixelRatio);
  const attackers = setOf((picture.links ?? []).flat());
  const queens = picture.queens.map(({ row, col, presence, tone = "queen" }) => {
    const fill = attackers.has([row, col]) ? "conflict" : tone;
    return queen(...at.centre([row, col]), at.cell, fill, presence);
  });
  const shapes = [
    ...squares(picture, at),
    ...margins(picture, at),
    ...hints(picture, at),
    ...verdicts(picture, at),
    ...queens,
  ];
  return shapes.filter((shape) => !("d" in shape) || shape.d);
}
