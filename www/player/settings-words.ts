import { defineWords } from "../ui/language.ts";

export const en = {
  speed: "Speed",
  auto: "Auto",
  max: "Max",
  perSecond: (steps: number) =>
    `${steps.toLocaleString("en")} step${steps === 1 ? "" : "s"} a second`,
  reset: "Reset",
  nextSolution: "Next solution",
  nextBacktrack: "Next backtrack",
  skipBranch: "Skip this branch",
  labels: "Labels",
  direction: "Direction",
  dots: "Dots on free squares",
  reseed: "New seed",
};

export const words = defineWords(en, () => import("./settings-words.ko.ts"));
