// The lessons' programs, in the language that the learner has chosen.

import { type Exercise, LESSONS, type LessonName } from "./lessons.ts";
import c from "./programs/c.txt";
import javascript from "./programs/javascript.txt";
import python from "./programs/python.txt";
import { progress } from "./progress.ts";

const FILES = { python, javascript, c };

function section(name: string) {
  const [, from] = FILES[progress.language].split(`--- ${name}\n`);
  return `${from.split("\n--- ")[0].trimEnd()}\n`;
}

const exerciseOf = (lesson: LessonName) =>
  LESSONS.find(({ name }) => name === lesson)?.exercise as Exercise;

const withEarlier = (code: string, earlier: string) =>
  code.replace("{earlier}", () => earlier.trimEnd());

/** A listing of ours, built on our own answers. */
export function listing(name: string): string {
  const { buildsOn } = LESSONS.find(({ exercise }) => exercise?.answer === name)?.exercise ?? {};
  return buildsOn
    ? withEarlier(section(name), listing(exerciseOf(buildsOn).answer))
    : section(name);
}

/** What the learner starts from. Its comments are still to be filled in. */
export function skeletonOf({ buildsOn, skeleton }: Exercise) {
  const earlier = buildsOn
    ? (progress.passed(buildsOn) ?? listing(exerciseOf(buildsOn).answer))
    : "";
  return skeleton ? withEarlier(section(skeleton), earlier) : earlier;
}
