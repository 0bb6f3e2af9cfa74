import { defineWords } from "../../ui/language.ts";

export const en = {
  headings: {
    output: {
      title: "Check a solver’s output",
      line: "Paste what it prints, and see whether it is right.",
    },
    program: {
      title: "Write a solver of your own",
      line: "Run judges it at every size, and shows its search.",
    },
  },
  otherWay: { output: "Write a program instead", program: "Paste output instead" },
  invite: "Paste what your program prints: its boards, or only its count for this N.",
  checking: "Reading the text…",
  previous: "Previous finding",
  next: "Next finding",
  labels: {
    check: "Check",
    refused: "Not checked",
    correct: "Correct",
    partial: "Incomplete",
    wrong: "Wrong",
    mistake: "Why",
    invalid: "Invalid",
    repeated: "Repeated",
    missing: "Missing",
  },
};

export const words = defineWords(en, () => import("./words.ko.ts"));
