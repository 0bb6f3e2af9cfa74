// The words around every lesson.

import { defineWords } from "../../ui/language.ts";
import { grouped, quoted } from "../../ui/numbers.ts";

export const en = {
  lessons: "Lessons",
  done: "done",
  noSuchLesson: (text: string, count: number) =>
    `The lessons are 1 to ${count}, and there is no ${quoted(text)}. This is the first.`,
  back: "Back",
  next: (title: string) => `Next: ${title.toLowerCase()}`,
  write: "Next: write your own",
  hint: (number: number, count: number) => `Hint ${number} of ${count}`,
  showAnswer: "Show the answer",
  answer: "The answer",
  tutorial: { href: "tutorial.html", text: "Or read it all as one article" },
  notSaved: "This browser will not keep your progress.",
  noEditor: "This site cannot run programs. Run yours on your own computer, and paste its output.",
  test: {
    invite:
      "Run asks your safe about many positions. If an answer is wrong, that position is shown here.",
    missing: "There is no function called safe. Keep that name, and its three parameters.",
    right: (count: number) => `Right on all ${grouped(count)} positions`,
    wrong: (count: number, all: number) =>
      `Wrong on ${grouped(count)} of ${grouped(all)} positions`,
    printed: "It printed",
    stopped: "Stopped",
    ended: "The program ended before safe had answered.",
    answers: (call: string, isYes: boolean) => `${call} answers ${isYes ? "yes" : "no"}.`,
    returnsNothing: (call: string) =>
      `${call} returns nothing. Does every way through it end in a return?`,
    asked: (call: string) => `It was asked ${call}.`,
    labels: { safe: "Safe", attacked: "Attacked" },
    safe: (square: string) => `No queen attacks ${square}. Only the rows above it have queens.`,
    attacked: (square: string, attack: string) => `A queen cannot stand on ${square}: ${attack}.`,
  },
  invite: "Run tries your program at every size from 1 to 8, and replays its search here.",
  restart: "Start again",
  needsCount: "This lesson asks for the number of all solutions.",
  needsSearch: "It takes too few steps to have found those solutions by a search.",
  steps: {
    title: (n: number) => `Steps at N=${n}`,
    yours: "Yours",
    ours: { "search-answer": "Plain", flags: "Flags", masks: "Bit masks" } as Record<
      string,
      string
    >,
    fewEnough: (most: number) => `It meets the aim of ${grouped(most)} steps or fewer.`,
    tooMany: (most: number) => `It is right, but the aim is ${grouped(most)} steps or fewer.`,
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
