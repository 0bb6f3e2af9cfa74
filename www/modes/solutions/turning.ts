import type { Sprite } from "../../board/picture.ts";

export type Pose = Pick<import("../../engine/types.ts").Pose, "mirrored" | "turns">;

const MILLIS_TO_MIRROR = 800;
const MILLIS_A_QUARTER_TURN = 700;

const eased = (t: number) => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t));

/**
 * The queens of a solution on their way from one pose to another. A move between a mirrored and an
 * unmirrored pose starts from the solution itself, so that it shows what the caption says: mirror,
 * then turn.
 * @returns null once they have arrived
 */
export function turning(
  solution: number[],
  by: "row" | "column",
  from: Pose,
  to: Pose,
  elapsed: number,
): Sprite[] | null {
  const carriesOn = from.mirrored === to.mirrored && from.turns <= to.turns;
  const startTurns = carriesOn ? from.turns : 0;
  const mirrorMillis = to.mirrored && !carriesOn ? MILLIS_TO_MIRROR : 0;
  const turnMillis = (to.turns - startTurns) * MILLIS_A_QUARTER_TURN;
  if (elapsed >= mirrorMillis + turnMillis) return null;
  const mirror = to.mirrored ? (mirrorMillis ? eased(elapsed / mirrorMillis) : 1) : 0;
  const turned = turnMillis ? eased((elapsed - mirrorMillis) / turnMillis) : 1;
  const angle = ((startTurns + (to.turns - startTurns) * turned) * Math.PI) / 2;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  // A turning square must shrink to stay inside its own outline.
  const fit = 1 / (Math.abs(cos) + Math.abs(sin));
  const middle = (solution.length - 1) / 2;
  // The turn is of the board as it is shown, which by column has its rows running across.
  const swap = (pair: number[]) => (by === "column" ? pair.reverse() : pair);
  return solution.map((col, row) => {
    const [down, across] = swap([row - middle, col - middle]);
    const x = across * (1 - 2 * mirror) * fit;
    const y = down * fit;
    const [newRow, newCol] = swap([middle + x * sin + y * cos, middle + x * cos - y * sin]);
    return { row: newRow, col: newCol, presence: 1 };
  });
}
