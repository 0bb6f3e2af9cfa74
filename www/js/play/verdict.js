import { solve, symmetryClass } from "../engine/solve.js";
import { arrayOf } from "../engine/squares.js";
import { axesOf } from "../text/index.js";

/** @import { Position } from "../element/position.js" */
/** @import { Analysis } from "./analysis.js" */

/** Above this, there are too many classes to number them in a moment. */
const LARGEST_NUMBERED = 11;

/** The symmetry class of a solved board. @param {Position} position */
export function classOf({ n, queens }) {
  const solution = arrayOf(n, queens).map(Number);
  const members = symmetryClass(solution).map((member) => member.solution);
  const least = members.reduce((a, b) => {
    const row = a.findIndex((col, row) => col !== b[row]);
    return a[row] < b[row] ? a : b;
  });
  const classes = n <= LARGEST_NUMBERED ? [...solve(n, { unique: true })].map(String) : [];
  return {
    solution,
    least,
    size: members.length,
    number: classes.indexOf(`${least}`) + 1,
    classes: classes.length,
  };
}

/**
 * What to say about a position.
 * @param {Analysis} analysis
 * @param {ReturnType<typeof classOf> | null} solved
 * @param {Awaited<ReturnType<Analysis["hint"]>>} hint
 * @param {Pick<import("../modes/mode.js").Host, "settings" | "text">} host
 */
export function verdict({ pairs, onBlocked, solution, total }, solved, hint, { settings, text }) {
  const { n, queens, base } = settings;
  const say = text.play;
  const axes = axesOf(text, { base, by: "row" });
  const name = (/** @type {number[]} */ [row, col]) => axes.square({ row, col });
  const label = `${queens.length} / ${n}`;
  if (solved) {
    const start = `[ ${solved.least
      .slice(0, 5)
      .map((col) => col + base)
      .join(" ")} … ]`;
    const sentence = solved.number
      ? say.inClass(solved.number, solved.classes, solved.size)
      : say.inClassOf(start, solved.size);
    return { label: say.solved, tone: "solution", sentence };
  }
  if (hint)
    return { label: say.hint, tone: "choose", sentence: say.hints[hint.kind](name(hint.square)) };
  if (hint === null || (solution === null && queens.length === 0))
    return { label, tone: "check", sentence: say.hopeless };
  if (pairs.length > 0)
    return {
      label,
      tone: "check",
      sentence: say.attack(name(pairs[0].a), name(pairs[0].b), pairs[0].line),
    };
  if (onBlocked) return { label, tone: "check", sentence: say.onBlocked(name(onBlocked)) };
  if (solution === null) return { label, tone: "check", sentence: say.stuck };
  const outlook = total ? say.left(total) : solution ? say.someLeft : say.thinking;
  return { label, tone: "start", sentence: queens.length ? outlook : `${say.invite} ${outlook}` };
}
