import { setOf } from "../engine/squares.ts";
import type { Square } from "../engine/types.ts";
import { circle, cross, dot, line, type Shape } from "../ui/shapes.ts";
import { Geometry } from "./geometry.ts";
import { margins } from "./margins.ts";
import type { Picture } from "./picture.ts";
import { darkSquares, queen } from "./shapes.ts";

const strokeWidth = ({ cell }: Geometry) => Math.max(1.5, Math.min(cell * 0.04, 3.5));

function squares(
  { n, blocked = [], shaded = [], deadRows = [], latest, solved }: Picture,
  at: Geometry,
): Shape[] {
  const { side, cell } = at;
  const outline = at.box(0, 0, side, side);
  const width = strokeWidth(at) * 0.7;
  if (n === 0)
    return [{ d: outline, stroke: solved ? "solution" : "muted", dashed: true, width: 1.5 }];
  const dead = deadRows.map((row) => at.box(row * cell + 1, 1, cell - 2, side - 2)).join("");

  return [
    { d: outline, fill: "light" },
    { d: darkSquares(n), fill: "dark", at: [at.left, at.top, cell] },
    { d: outline, stroke: "border" },
    { d: shaded.map((square) => at.square(square)).join(""), fill: "conflict", alpha: 0.13 },
    { d: latest ? at.square(latest, width, cell * 0.08) : "", stroke: "accent", width },
    { d: dead, fill: "conflict", alpha: 0.13 },
    { d: dead, stroke: "conflict", dashed: true, width: 1.25 },
    {
      d: blocked.map((square) => at.square(square, cell * 0.16, cell * 0.08)).join(""),
      fill: "muted",
      alpha: 0.75,
    },
    { d: solved ? outline : "", stroke: "solution", width: 3 },
  ];
}

function hints(picture: Picture, at: Geometry): Shape[] {
  const { free = [], notes = [], blocked = [], crosses = [], ring, ghost } = picture;
  const { cell } = at;
  const marked = setOf([...notes, ring, ghost].flatMap((mark) => (mark ? [mark.square] : [])));
  const isBare = (square: Square) => !marked.has(square);
  const dots = picture.hidesDots ? [] : free.filter(isBare);
  const refused = crosses.filter(isBare).map((square) => cross(...at.centre(square), cell * 0.08));
  const hidden = setOf(blocked);
  const radius = Math.max(1.4, Math.min(cell * 0.08, 6));
  return [
    {
      d: dots.map((square) => dot(...at.centre(square))).join(""),
      stroke: "free",
      width: 2 * radius,
    },
    { d: refused.join(""), stroke: "conflict", width: strokeWidth(at) * 0.8, alpha: 0.7 },
    ...notes
      .filter(({ square }) => !hidden.has(square))
      .map(({ square, text, tone }) => {
        const [x, y] = at.centre(square);
        const size = Math.min(Math.max(cell * 0.34, 8), 18, (cell * 1.4) / text.length);
        return { text, x, y, size, fill: tone, bold: tone === "free" };
      }),
  ];
}

/** The queen on trial, and the line of her attacker through her to the edge of the board. */
function trial({ n, ghost }: Picture, at: Geometry): Shape[] {
  if (!ghost) return [];
  const { square, tone, attacker = square } = ghost;
  const way = square.map((place, axis) => Math.sign(place - attacker[axis]));
  const room = way.map((sign, axis) => (sign > 0 ? n - 1 - square[axis] : sign ? square[axis] : n));
  const edge = square.map((place, axis) => place + way[axis] * Math.min(...room));
  const band = ghost.attacker ? line(...at.centre(attacker), ...at.centre(edge)) : "";
  return [
    { d: band, stroke: "conflict", width: at.cell * 0.22, alpha: 0.25 },
    { ...queen(...at.centre(square), at.cell, tone), alpha: tone === "muted" ? 0.3 : 0.6 },
  ];
}

function verdicts({ ring, links = [] }: Picture, at: Geometry): Shape[] {
  const { cell } = at;
  const width = strokeWidth(at);
  const attacks = links.map(([from, to]) => {
    const [x1, y1] = at.centre(from);
    const [x2, y2] = at.centre(to);
    // The line stops short of both ends, so that it covers neither a queen nor the ring.
    const trim = (cell * 0.42) / Math.hypot(x2 - x1, y2 - y1);
    const dx = (x2 - x1) * trim;
    const dy = (y2 - y1) * trim;
    return line(x1 + dx * 0.85, y1 + dy * 0.85, x2 - dx, y2 - dy);
  });
  return [
    { d: attacks.join(""), stroke: "conflict", width },
    { d: ring ? circle(...at.centre(ring.square), cell * 0.45) : "", stroke: ring?.tone, width },
  ];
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
    ...trial(picture, at),
    ...verdicts(picture, at),
    ...queens,
  ];
  return shapes.filter((shape) => !("d" in shape) || shape.d);
}
