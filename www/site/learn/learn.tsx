// A lesson's page: the strip of lessons, and the prose beside the element.

import { render } from "preact";
import { useState } from "preact/hooks";
import type { NQueensElement } from "../../element/element.ts";
import { Part } from "../../engine/parts.ts";
import { programTabs } from "../../modes/check/pane.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { type Language, partsOfLanguage } from "../../ui/language.ts";
import { applyView, keptSettings, viewInAddress } from "../address.ts";
import { programTab } from "../program-tab.ts";
import { queryOf } from "../snippets.ts";
import { type Exercise, LESSONS, type Lesson } from "./lessons.ts";
import { listing } from "./listings.ts";
import { progress } from "./progress.ts";
import { prose } from "./prose.ts";
import { words } from "./words.ts";

/** Backticks and stars mark code and bold text. */
const marked = (text: string) =>
  text.split(/(`.+?`|\*.+?\*)/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    return piece[0] === "`" ? <code>{piece.slice(1, -1)}</code> : <b>{piece.slice(1, -1)}</b>;
  });

/** They come one at a time, and the answer last. */
function Hints({ lesson: { name, exercise }, lang }: { lesson: Lesson; lang: Language }) {
  const say = words(lang);
  const { hints = [] } = prose(lang)[name];
  const [shown, setShown] = useState(0);
  const isAnswerNext = exercise && shown >= hints.length;
  const label = isAnswerNext
    ? say.showAnswer
    : say.hint(Math.min(shown + 1, hints.length), hints.length);
  const isLeft = shown < hints.length + Number(!!exercise);
  return (
    <div class="hints">
      <div aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <p>{marked(hint)}</p>
        ))}
        {exercise && shown > hints.length && (
          <pre tabIndex={0} role="group" aria-label={say.answer}>
            {listing(exercise.answer)}
          </pre>
        )}
      </div>
      {(hints.length > 0 || exercise) && (
        <Button label={label} onPress={() => setShown(shown + 1)} isEnabled={isLeft} />
      )}
    </div>
  );
}

class LessonPage {
  #element;
  #lesson;
  #place;
  /** What the address asks for, if there is no such lesson. */
  #unknown;
  #strip = document.createElement("div");
  #article = document.createElement("article");
  #tasksDone = 0;
  #hasEditor = true;
  /** A lesson stays done, but its closing words do not stand beside a run that has failed. */
  #hasJustFailed = false;

  constructor(element: NQueensElement, asked: string) {
    const place = LESSONS.findIndex((_, i) => `${i + 1}` === asked.trim());
    this.#element = element;
    this.#place = Math.max(0, place);
    this.#unknown = place < 0 ? asked : "";
    this.#lesson = LESSONS[this.#place];
    const { view, tasks, exercise } = this.#lesson;

    for (const type of new Set(tasks.map(({ event }) => event)))
      element.addEventListener(type, (event) => this.#note(event as CustomEvent));
    element.addEventListener("viewchange", this.#render);
    for (const type of ["storage", "pageshow"]) addEventListener(type, this.#render);
    if (exercise) this.#offerEditor(exercise);
    applyView(element, { ...view, controls: "player", ...keptSettings(viewInAddress()) });
    element.parentElement?.classList.toggle("coding", !!exercise);
    element.before(this.#strip, this.#article);
    this.#render();
  }

  #offerEditor(exercise: Exercise) {
    const { name } = this.#lesson;
    const part = new Part(async () => (await import("./coding/pane.tsx")).paneFor(name, exercise));
    const isOffered = async () => {
      this.#hasEditor = await programTab.isOffered();
      return this.#hasEditor;
    };
    programTabs.set(this.#element, { part, isOffered, isOpen: true });
  }

  #note({ type, detail }: CustomEvent) {
    const { name, tasks, exercise } = this.#lesson;
    this.#hasJustFailed = !!exercise && !detail.correct;
    const task = tasks.at(this.#tasksDone);
    const isDone = task?.event === type && task.isDone?.(detail) !== false;
    if (isDone && ++this.#tasksDone === tasks.length) progress.markDone(name);
    this.#render();
  }

  #hrefOf = (place: number) =>
    queryOf({ lesson: `${place + 1}`, ...keptSettings(this.#element.view) });

  #lessons(lang: Language) {
    const say = words(lang);
    return (
      <nav aria-label={say.lessons}>
        {LESSONS.map(({ name }, place) => (
          <a
            href={this.#hrefOf(place)}
            class={classes(progress.isDone(name) && "done")}
            aria-current={place === this.#place ? "step" : undefined}
          >
            {place + 1} <span>{prose(lang)[name].title}</span>
            {progress.isDone(name) && (
              <i role="img" aria-label={say.done}>
                ✓
              </i>
            )}
          </a>
        ))}
      </nav>
    );
  }

  #prose(lang: Language) {
    const say = words(lang);
    const lesson = this.#lesson;
    const place = this.#place;
    const { title, paragraphs, tasks, outcome } = prose(lang)[lesson.name];
    const isDone = progress.isDone(lesson.name);
    const next = LESSONS.at(place + 1);
    const write = `${queryOf({ mode: "check", n: "8", ...keptSettings(this.#element.view) })}#program`;
    const warnings = [
      this.#unknown && say.noSuchLesson(this.#unknown, LESSONS.length),
      !this.#hasEditor && say.noEditor,
      !progress.isSaved() && say.notSaved,
    ];
    return (
      <>
        <div>
          {warnings.map(
            (text) =>
              text && (
                <p class="warning" role="alert">
                  {text}
                </p>
              ),
          )}
          <h2>{title}</h2>
          {paragraphs.map((text) => (
            <p>{marked(text)}</p>
          ))}
          <ul class="tasks">
            {tasks.map((text, i) => (
              <li>
                {isDone || i < this.#tasksDone ? (
                  <i role="img" aria-label={say.done}>
                    ✓
                  </i>
                ) : (
                  <i />
                )}
                <span>{marked(text)}</span>
              </li>
            ))}
          </ul>
        </div>
        <div class="more">
          <Hints lesson={lesson} lang={lang} />
          <p class="learned" role="status">
            {isDone && !this.#hasJustFailed && marked(outcome)}
          </p>
          <p class="onward">
            {place > 0 && <a href={this.#hrefOf(place - 1)}>{say.back}</a>}
            <a class={classes(isDone && "primary")} href={next ? this.#hrefOf(place + 1) : write}>
              {next ? say.next(prose(lang)[next.name].title) : say.write}
            </a>
          </p>
          <a class="article" href={say.tutorial.href}>
            {say.tutorial.text}
          </a>
        </div>
      </>
    );
  }

  #render = () => {
    const { lang } = document.documentElement;
    const address = this.#hrefOf(this.#place);
    if (address !== location.search) history.replaceState(history.state, "", address);
    render(this.#lessons(lang as Language), this.#strip);
    render(this.#prose(lang as Language), this.#article);
  };
}

/** @param asked the number of a lesson, as the address has it */
export async function openLesson(element: NQueensElement, asked: string, lang: Language) {
  await Promise.allSettled(partsOfLanguage(lang).map((part) => part.load()));
  return new LessonPage(element, asked);
}
