// A lesson's editor. It is Write's, with a store and a way of judging of its own.

import type { Host } from "../../../element/mode.ts";
import type { Pane } from "../../../modes/check/pane.ts";
import { Button } from "../../../ui/button.tsx";
import { Select } from "../../../ui/fields.tsx";
import { DraftList } from "../../write/draft-list.tsx";
import { Drafts } from "../../write/drafts.ts";
import { LANGUAGES, type Runner } from "../../write/languages/index.ts";
import type { Examine } from "../../write/session.ts";
import { withComments } from "../../write/starters.ts";
import { words as writeWords } from "../../write/words.ts";
import { Workbench } from "../../write/workbench.tsx";
import type { Exercise, LessonName } from "../lessons.ts";
import { skeletonOf } from "../listings.ts";
import { COURSE_LANGUAGES, type CourseLanguage, PREFIX, progress } from "../progress.ts";
import { words } from "../words.ts";
import { examineSolver } from "./solver.tsx";
import { examineTest } from "./test.tsx";

/** The editor for one lesson in one language. */
function deskFor(host: Host, lesson: LessonName, exercise: Exercise) {
  const { language } = progress;
  const skeleton = skeletonOf(exercise);
  const starters = [withComments(skeleton, "en"), withComments(skeleton, "ko")];
  const start = { code: withComments(skeleton, host.lang), language };
  const drafts = new Drafts(start, starters, `${PREFIX}.code.${lesson}.${language}`);
  const examine: Examine = async (source, runner, watcher) => {
    const program = { source, runner: runner as Runner, watcher };
    const result = await (exercise.isTest
      ? examineTest(host, program)
      : examineSolver(host, program, exercise));
    if (typeof result !== "function" && result.report.correct && !watcher.signal.aborted)
      progress.notePassed(lesson, source.code);
    return result;
  };
  const bench = new Workbench(host, drafts, examine);
  const open = (draft: typeof drafts.current) => {
    drafts.open(draft);
    bench.showDraft();
  };
  return {
    bench,
    list: new DraftList(host, drafts, starters, open),
    restart: () => open(start),
    starters,
  };
}

export const paneFor = (
  lesson: LessonName,
  exercise: Exercise,
): { default: new (host: Host) => Pane } => ({
  default: class LessonPane {
    #host;
    #desks = new Map<CourseLanguage, ReturnType<typeof deskFor>>();

    constructor(host: Host) {
      this.#host = host;
    }

    get #desk() {
      const desk = this.#desks.get(progress.language) ?? deskFor(this.#host, lesson, exercise);
      this.#desks.set(progress.language, desk);
      return desk;
    }

    get player() {
      return this.#desk.bench.session.result?.player;
    }

    figures() {
      return this.#desk.bench.figures();
    }

    render() {
      const { lang, redraw } = this.#host;
      const say = words(lang);
      const { bench, list, restart, starters } = this.#desk;
      const choose = (language: CourseLanguage) => {
        this.dispose();
        progress.language = language;
        redraw();
      };
      const tools = [
        <Select<CourseLanguage>
          label={writeWords(lang).language}
          value={progress.language}
          options={COURSE_LANGUAGES.map((name) => [name, LANGUAGES[name]] as const)}
          onChoose={choose}
        />,
        !starters.includes(bench.session.draft.code) && (
          <Button class="other-way" label={say.restart} onPress={restart} />
        ),
      ];
      return bench.render({
        tools,
        below: list.render(),
        invitation: exercise.isTest ? say.test.invite : say.invite,
      });
    }

    dispose() {
      this.#desk.bench.dispose();
    }
  },
});
