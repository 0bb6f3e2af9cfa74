import { axesOf } from "../board/axes.ts";
import type { Moment } from "../engine/types.ts";
import type { Language } from "../ui/language.ts";
import type { Look } from "./picture.ts";
import { strategyText } from "./strategies.ts";
import { words } from "./words.ts";

export type Narration = { phase: keyof typeof import("./words.ts").en.phases; sentence: string };

function result(
  { n, index, solutions, ending }: Moment,
  axes: ReturnType<typeof axesOf>,
  say: typeof import("./words.ts").en.steps,
) {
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

/** One sentence for what has just happened, and why. */
export function narrate(moment: Moment, look: Look, lang: Language): Narration {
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
        kind: "solved" as const,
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
