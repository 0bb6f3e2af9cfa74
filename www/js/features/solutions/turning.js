/** @import { Sprite } from "../../board/picture.js" */
/** @typedef {Pick<import("../../engine/types.js").Pose, "mirrored" | "turns">} Pose */

const MILLIS_TO_MIRROR = 800;
const MILLIS_A_QUARTER_TURN = 700;

/** @param {number} t */
const eased = (t) => (t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t));

/**
 * The queens of a solution on their way from one pose to another. A move between a mirrored
 * and an unmirrored pose starts from the solution itself, so that it shows what the caption says:
 * mirror, then turn.
 * @param {number[]} solution @param {Pose} from @param {Pose} to @param {number} elapsed
 * @returns {{ queens: Sprite[], moving: boolean }}
 */
export function turning(solution, from, to, elapsed) {
  const carriesOn = from.mirrored === to.mirrored && from.turns <= to.turns;
  const startTurns = carriesOn ? from.turns : 0;
  const mirrorMillis = to.mirrored && !carriesOn ? MILLIS_TO_MIRROR : 0;
  const turnMillis = (to.turns - startTurns) * MILLIS_A_QUARTER_TURN;
  const mirror = to.mirrored ? (mirrorMillis ? eased(elapsed / mirrorMillis) : 1) : 0;
  const turned = turnMillis ? eased((elapsed - mirrorMillis) / turnMillis) : 1;
  const angle = ((startTurns + (to.turns - startTurns) * turned) * Math.PI) / 2;
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  // A turning square must shrink to stay inside its own outline.
  const fit = 1 / (Math.abs(cos) + Math.abs(sin));
  const middle = (solution.length - 1) / 2;
  const moving = elapsed < mirrorMillis + turnMillis;
  const settle = moving ? Number : Math.round;
  const queens = solution.map((col, row) => {
    const x = (col - middle) * (1 - 2 * mirror) * fit;
    const y = (row - middle) * fit;
    return {
      row: settle(middle + x * sin + y * cos),
      col: settle(middle + x * cos - y * sin),
      presence: 1,
    };
  });
  return { queens, moving };
}
