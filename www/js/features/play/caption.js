import { axesOf } from "../../text/index.js";

/** How much of a solution names its class. */
const COLUMNS_NAMED = 5;

/**
 * What to say about a position.
 * @param {import("./analysis.js").Analysis} analysis
 * @param {Pick<import("../../element/mode.js").Host, "view" | "text">} host
 */
export function captionOf({ assessment: { verdict }, hint }, { view, text }) {
  const { n, queens, base } = view;
  const say = text.play;
  const axes = axesOf(text, { base, by: "row" });
  const name = (/** @type {number[]} */ [row, col]) => axes.square({ row, col });
  const label = `${queens.length} / ${n}`;
  const fault = (/** @type {string} */ sentence) => ({ label, tone: "check", sentence });
  const outlook = (/** @type {string} */ sentence) => ({
    label,
    tone: "start",
    sentence: queens.length ? sentence : `${say.invite} ${sentence}`,
  });

  if (hint && "square" in hint) {
    return { label: say.hint, tone: "choose", sentence: say.hints[hint.kind](name(hint.square)) };
  }
  if (hint?.kind === "unsolvable") return fault(say.unsolvable);
  switch (verdict.kind) {
    case "solved": {
      const { least, size, number, classes } = verdict.class;
      const start = least.slice(0, COLUMNS_NAMED).map((col) => col + base);
      const sentence = number
        ? say.inClass(number, classes, size)
        : say.inClassOf(`[ ${start.join(" ")} … ]`, size);
      return { label: say.solved, tone: "solution", sentence };
    }
    case "attack": {
      const { a, b, line } = verdict.conflict;
      return fault(say.attack(name(a), name(b), line));
    }
    case "onBlocked":
      return fault(say.onBlocked(name(verdict.square)));
    case "unsolvable":
    case "deadEnd":
      return fault(say[verdict.kind]);
    case "solvable":
      return outlook(verdict.solutions === null ? say.someLeft : say.left(verdict.solutions));
    case "unknown":
      return outlook(say.thinking);
  }
}
