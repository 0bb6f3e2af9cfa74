// The lessons, in order. Each is an ordinary element, with its prose in prose.ts under the same name.

import type { State } from "../../engine/types.ts";

export type LessonName = "puzzle" | "moves" | "recursion" | "test" | "search" | "fast";

/** Something to do, which an event of the element shows to have been done. */
interface Task {
  event: string;
  isDone?: (detail: State & { correct: boolean }) => boolean;
}

/** A program to write. The listings are named sections of the files in programs/. */
export interface Exercise {
  /** In a listing, `{earlier}` stands for the program of this lesson: the learner's, or else ours. */
  buildsOn?: LessonName;
  /** Without one, the learner starts from that earlier program. */
  skeleton?: string;
  answer: string;
  /** Whether Run tries its `safe` on positions, and not the whole program at every size. */
  isTest?: boolean;
  /** Listings of ours whose steps are counted beside the learner's, who has to halve those of the first. */
  rivals?: string[];
}

export interface Lesson {
  /** Progress and code are stored under it, so it never changes. */
  name: LessonName;
  view: Record<string, string>;
  /** They are done one after another. */
  tasks: Task[];
  exercise?: Exercise;
}

const CODING: Pick<Lesson, "view" | "tasks"> = {
  view: { mode: "check", n: "8" },
  tasks: [{ event: "checked", isDone: ({ correct }) => correct }],
};

export const LESSONS: Lesson[] = [
  {
    name: "puzzle",
    view: { mode: "play", n: "4", locked: "", help: "attacks", panels: "" },
    tasks: [{ event: "solution" }],
  },
  {
    name: "moves",
    view: { mode: "predict", n: "4", panels: "array tree" },
    tasks: [{ event: "graded" }],
  },
  {
    name: "recursion",
    view: { n: "4", panels: "array code", speed: "1" },
    tasks: [
      { event: "step", isDone: ({ step }) => !!step && "row" in step && step.row === 3 },
      {
        event: "step",
        isDone: ({ queens, step }) => queens.length === 0 && step?.kind === "remove",
      },
    ],
  },
  {
    name: "test",
    ...CODING,
    view: { mode: "check", n: "4" },
    exercise: { skeleton: "test", answer: "test-answer", isTest: true },
  },
  {
    name: "search",
    ...CODING,
    exercise: { buildsOn: "test", skeleton: "search", answer: "search-answer" },
  },
  {
    name: "fast",
    ...CODING,
    exercise: { buildsOn: "search", answer: "flags", rivals: ["search-answer", "flags", "masks"] },
  },
];
