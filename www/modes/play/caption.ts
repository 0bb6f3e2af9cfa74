import { axesOf } from "../../board/axes.ts";
import { words as checkWords } from "../shared/words.ts";
import type { Analysis } from "./analysis.ts";
import type { Host } from "./index.ts";
import { words } from "./words.ts";

/** How much of a solution names its class. */
const COLUMNS_NAMED = 5;

/** What to say about a position. */
export function captionOf(
  { assessment: { verdict }, hint }: Analysis,
  { view, lang }: Pick<Host, "view" | "lang">,
) {
  const { n, queens, base } = view;
  const say = words(lang);
  const axes = axesOf(lang, { base, by: "row" });
  const label = `${queens.length} / ${n}`;
  const fault = (sentence: string) => ({ label, tone: "check", sentence });
  const outlook = (sentence: string) => ({
    label,
    tone: "start",
    sentence: queens.length ? sentence : `${say.invite} ${sentence}`,
  });

  if (hint && "square" in hint) {
    return {
      label: say.hint,
      tone: "choose",
      sentence: say.hints[hint.kind](axes.square(hint.square)),
    };
  }
  if (hint?.kind === "unsolvable") return fault(say.unsolvable);
  const isPlainToSee = ["solved", "attack", "onBlocked"].includes(verdict.kind);
  if (view.help !== "full" && !(isPlainToSee && showsAttacks(view))) {
    // With all its controls, the element has a heading that states the task.
    const task = view.controls === "full" ? say.invite : say.task(n);
    const isSilent = view.help === "none" || queens.length === 0;
    return { label, tone: "start", sentence: isSilent ? task : say.noAttack };
  }
  switch (verdict.kind) {
    case "solved": {
      // With less than full help, the reader is told of attacks alone.
      if (view.help !== "full")
        return { label: say.solved, tone: "solution", sentence: say.allSafe };
      const { least, size, number, classes } = verdict.class;
      const start = least.slice(0, COLUMNS_NAMED).map((col) => col + base);
      const sentence = number
        ? say.inClass(number, classes, size)
        : say.inClassOf(`[ ${start.join(" ")} … ]`, size);
      return { label: say.solved, tone: "solution", sentence };
    }
    case "attack": {
      const { a, b, line } = verdict.conflict;
      return fault(checkWords(lang).attack(axes.square(a), axes.square(b), line));
    }
    case "onBlocked":
      return fault(say.onBlocked(axes.square(verdict.square)));
    case "unsolvable":
    case "deadEnd":
      return fault(say[verdict.kind]);
    case "solvable":
      return outlook(verdict.solutions === null ? say.someLeft : say.left(verdict.solutions));
    case "unknown":
      return outlook(say.thinking);
  }
}

/** With no help, attacks show only once the board is full. */
export const showsAttacks = ({ help, n, queens }: Host["view"]) =>
  help !== "none" || queens.length >= n;
