import { axesOf } from "../board/axes.js";
import { strategyText } from "./strategies.js";
import { words } from "./words.js";

/** @typedef {{ phase: keyof typeof import("./words.js").en.phases, sentence: string }} Narration */

/**
 * @param {import("../engine/types.js").Moment} moment
 * @param {ReturnType<typeof axesOf>} axes
 * @param {typeof import("./words.js").en.steps} say
 */
function result({ n, index, solutions, ending }, axes, say) {
  switch (ending?.kind) {
    case "givenQueensBreakRules":
      return say.impossible;
    case "noFreeSquare":
      return say.noFreeSquare(axes.row(ending.row));
    case "gaveUp":
      return say.gaveUp(index);
    case "tinyBoard":
      return say.small[n];
    case "foundOne":
      return say.solution(n, solutions);
    default:
      return say.done(solutions);
  }
}

/**
 * One sentence for what has just happened, and why.
 * @param {import("../engine/types.js").Moment} moment
 * @param {import("./picture.js").Look} look
 * @param {import("../ui/language.js").Language} lang
 * @returns {Narration}
 */
export function narrate(moment, look, lang) {
  const { n, step, done, choices, attacks } = moment;
  const axes = axesOf(lang, look);
  const say = words(lang).steps;
  if (done && (step?.kind !== "solution" || n <= 1))
    return { phase: "done", sentence: result(moment, axes, say) };
  if (!step) return { phase: "start", sentence: say.start(n, axes) };
  if (step.kind === "solution")
    return { phase: "solution", sentence: say.solution(n, moment.solutions) };

  const square = axes.square([step.row, step.col]);
  switch (step.kind) {
    case "place": {
      const placing = strategyText(lang, look.strategy).place(
        square,
        axes.row(step.row),
        moment.queens.length === n,
      );
      const deadRow = choices.indexOf(0);
      return {
        phase: "choose",
        sentence: say.place(placing, deadRow < 0 ? null : axes.row(deadRow)),
      };
    }
    case "reject": {
      const [{ a, b, line }] = moment.conflicts;
      const reason = line === "column" ? say.sameColumn(axes) : say.diagonal(Math.abs(a[0] - b[0]));
      const sentence =
        b[0] === step.row
          ? say.reject(square, axes.row(a[0]), reason)
          : say.rejectBoard(axes.row(a[0]), axes.row(b[0]), reason);
      return { phase: "check", sentence };
    }
    case "remove": {
      const { kind: reason, row } = {
        row: 0,
        kind: /** @type {const} */ ("solved"),
        ...moment.removalReason,
      };
      return { phase: "undo", sentence: say[reason](square, axes.row(row)) };
    }
    case "move": {
      const attackers = attacks?.[step.row * n + step.col] ?? 0;
      return {
        phase: "move",
        sentence: moment.random ? say.randomMove(square) : say.move(square, attackers),
      };
    }
  }
}
