import { axesOf } from "../../board/axes.ts";
import type { Host, Slots } from "../../element/mode.ts";
import type { Objection } from "../../engine/modules/solve.ts";
import { words as searchWords } from "../../player/words.ts";
import type { Exercise } from "./exercise.ts";
import { words } from "./words.ts";

function reasonOf(objection: Objection, { view, lang }: Host) {
  const say = words(lang).objections;
  const axes = axesOf(lang, view);
  if (objection.kind === "attacked") {
    const { a, b, line } = objection.detail;
    return say.attacked(axes.row(a[0]), line === "column" ? axes.colWord : null, axes.row(b[0]));
  }
  return "detail" in objection
    ? say[objection.kind](axes.row(objection.detail))
    : say[objection.kind];
}

/** An author's caption takes the place of ours, but not of the answer to a wrong move or of the score. */
export function captionOf(exercise: Exercise, host: Host): Slots["caption"] {
  const { view, lang } = host;
  const say = words(lang);
  const { phases, steps } = searchWords(lang);
  const { playback, mistake, score, row, wasShown } = exercise;
  const { step, solutions, index, n, conflicts } = playback.track.moment;
  const axes = axesOf(lang, view);
  const always = (tone: string, label: string, sentence: string) => ({
    tone,
    label,
    sentence,
    authored: sentence,
  });
  const phase = (tone: keyof typeof phases, sentence: string) => ({
    tone,
    label: phases[tone],
    sentence,
    authored: playback.captionAt(index),
  });

  if (exercise.isPending) return always("seeking", phases.seeking, say.seeking);
  if (mistake) return always("check", say.wrong, reasonOf(mistake.objection, host));
  if (exercise.isOver) {
    const ending = row === undefined ? "solved" : playback.player.range ? "range" : "unsolvable";
    const sentence =
      score.moves > 0
        ? `${say.endings[ending]} ${say.result(score)}`
        : conflicts.length > 0
          ? steps.impossible
          : say.noMoves;
    return always("done", phases.done, sentence);
  }
  if (score.moves === 0 || !step) return phase("start", say.start);
  if (step.kind === "solution")
    return phase("solution", `${steps.solution(n, solutions)} ${say.next}`);
  const square = axes.square([step.row, step.col]);
  const told = step.kind === "remove" ? say.removed(square) : say.placed(square, axes.rowWord);
  return phase(
    step.kind === "remove" ? "undo" : "choose",
    `${wasShown ? "" : say.right} ${told} ${say.next}`.trim(),
  );
}
