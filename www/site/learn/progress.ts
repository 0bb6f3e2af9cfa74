// What the learner has done, in the browser's storage. Each fact has a key of its own, so one tab
// cannot overwrite what another has done.

import { attempt } from "../attempt.ts";
import type { LessonName } from "./lessons.ts";

/** The number is the version of the format. Each lesson's drafts are stored under this too. */
export const PREFIX = "n-queens.learn.1";

export const COURSE_LANGUAGES = ["python", "javascript", "c"] as const;
export type CourseLanguage = (typeof COURSE_LANGUAGES)[number];

/** What the storage has refused, which lasts as long as the page. */
const unsaved = new Map<string, string>();

const read = (key: string) =>
  unsaved.get(key) ?? attempt(() => localStorage.getItem(`${PREFIX}.${key}`)) ?? null;

function write(key: string, value: string) {
  unsaved.set(key, value);
  attempt(() => {
    localStorage.setItem(`${PREFIX}.${key}`, value);
    unsaved.delete(key);
  });
}

/** Another tab may choose another, so this one keeps to what it opened with. */
let language = COURSE_LANGUAGES.find((it) => it === read("language")) ?? COURSE_LANGUAGES[0];

export const progress = {
  isSaved: () => unsaved.size === 0,
  isDone: (lesson: LessonName) => read(`done.${lesson}`) !== null,
  markDone: (lesson: LessonName) => write(`done.${lesson}`, "true"),
  get language() {
    return language;
  },
  set language(chosen) {
    language = chosen;
    write("language", chosen);
  },
  /** The last program that has passed a lesson, in the present language. */
  passed: (lesson: LessonName) => read(`passed.${lesson}.${language}`),
  notePassed: (lesson: LessonName, code: string) => write(`passed.${lesson}.${language}`, code),
};
