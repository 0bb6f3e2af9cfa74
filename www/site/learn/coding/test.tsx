// Tries a learner's `safe` on positions, by running it with a few lines of ours after it.

import { axesOf } from "../../../board/axes.ts";
import { type Picture, spritesOf } from "../../../board/picture.ts";
import type { Host } from "../../../element/mode.ts";
import { type Question, questions } from "../../../engine/modules/trace.ts";
import { squaresOf } from "../../../engine/squares.ts";
import type { Message } from "../../../ui/language.ts";
import { obstacleResult } from "../../write/examine.tsx";
import { Printed } from "../../write/printed.tsx";
import { noReport, type Result } from "../../write/result.ts";
import { isObstacle } from "../../write/run/find-way.ts";
import { type Program, requestOf, Trial } from "../../write/run/trial.ts";
import { attackClause, stopSentence } from "../../write/sentences.ts";
import { listing } from "../listings.ts";
import { words } from "../words.ts";

/** Our lines print this before each answer. All else in the output is the learner's own. */
const MARK = "\x1e";

async function ask({ source, runner, watcher }: Program, asked: Question[]) {
  const lines = asked.map(({ board, square }) => [board.length, ...square, ...board].join(" "));
  const whole = source.withCode(`${source.code}\n${listing("asker")}`);
  const input = `${[asked.length, ...lines].join("\n")}\n`;
  const json = await runner.run({ ...requestOf(whole, { kind: "fixed" }, 0), input }, watcher);
  // The judge refuses a run that is not well formed.
  const trial = new Trial(whole, { kind: "fixed" });
  const { stop, prints } = trial.add(1, json);
  trial.judge.free();
  const [first, ...rest] = (prints ? `${JSON.parse(json).output}` : "").split(MARK);
  const isOurs = stop && stop.line > source.lineAt(source.code.length);
  return {
    /** Each is 1 for yes, 0 for no, or a dash for nothing. */
    answers: rest.map((text) => text[0]),
    /** What the learner's own lines printed during each question. */
    printed: [first, ...rest.map((text) => text.slice(1))],
    stop: isOurs ? { ...stop, line: 0 } : stop,
  };
}

function boardOf({ board, square, attack }: Question, { lang }: Host) {
  const say = words(lang).test;
  const axes = axesOf(lang, { base: 0, by: "row" });
  const picture: Picture = {
    n: board.length,
    base: 0,
    by: "row",
    row: square[0],
    array: board.map((col, row) => (row < square[0] ? col : null)),
    queens: spritesOf(squaresOf(board.slice(0, square[0]))),
    ghost: { square, tone: attack ? "conflict" : "accent", attacker: attack?.a },
  };
  if (!attack)
    return {
      picture,
      caption: { tone: "choose", label: say.labels.safe, sentence: say.safe(axes.square(square)) },
    };
  const sentence = say.attacked(axes.square(square), attackClause(attack, axes, lang));
  return { picture, caption: { tone: "check", label: say.labels.attacked, sentence } };
}

export async function examineTest(host: Host, program: Program): Promise<Result | Message> {
  if (!program.source.all("function").some(({ name }) => name === "safe"))
    return (lang) => words(lang).test.missing;
  const asked = questions();
  const { answers, printed, stop } = await ask(program, asked);
  if (stop && isObstacle(stop)) return obstacleResult(host, stop);

  const wrong = asked.filter(({ attack }, i) => (answers[i] === "1") !== !attack);
  const isCut = answers.length < asked.length;
  const shown = isCut ? asked[answers.length] : wrong.at(0);
  const report = noReport();
  report.correct = report.program.passed = !shown;
  const own = shown ? printed[asked.indexOf(shown)] : "";
  return {
    report,
    marks: { fault: stop?.line ? [stop.line, stop.line] : null },
    board: () => shown && boardOf(shown, host),
    output: () => own.trim() && <Printed label={words(host.lang).test.printed} text={own} />,
    verdict() {
      const say = words(host.lang).test;
      if (!shown) return <p class="title right">{say.right(asked.length)}</p>;
      const call = `safe([${shown.board.join(", ")}], ${shown.square.join(", ")})`;
      const isNothing = answers[asked.indexOf(shown)] === "-";
      const told = isNothing ? say.returnsNothing(call) : say.answers(call, !!shown.attack);
      const cause = stop ? stopSentence(stop, host.lang) : say.ended;
      return (
        <>
          <p class="title">{isCut ? say.stopped : say.wrong(wrong.length, asked.length)}</p>
          <p class="reason">{isCut ? `${cause}\n${say.asked(call)}` : told}</p>
        </>
      );
    },
  };
}
