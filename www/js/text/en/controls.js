import { some } from "../../ui/grammar.js";
import { grouped, quoted } from "../../ui/numbers.js";

export const controls = {
  name: "N-Queens",
  size: "Board size, N",
  smaller: "Smaller board",
  larger: "Larger board",
  play: "Play",
  pause: "Pause",
  playing: "Playing",
  back: "Step back",
  next: "Next step",
  reset: "Reset",
  nextSolution: "Next solution",
  nextBacktrack: "Next backtrack",
  speed: "Speed, in steps a second",
  auto: "Auto",
  max: "Max",
  /** @param {string} steps */
  perSecond: (steps) => `${steps}/s`,
  timeline: "Timeline",
  /** @param {number} index */
  step: (index) => `Step ${grouped(index)}`,
  strategy: "Strategy",
  labels: "Labels",
  /** @param {number} base */
  from: (base) => `From ${base}`,
  direction: "Direction",
  by: { row: "By row", column: "By column" },
  reseed: "New seed",
  copy: "Copy",
  copied: "Copied",
  stats: { index: "Step", tried: "Tried", placed: "Placed", solutions: "Solutions" },
  tabs: { output: "Solutions", code: "Code", tree: "Tree" },
};

export const problems = {
  /** @param {string} name @param {string} value @param {string} allowed */
  invalid: (name, value, allowed) =>
    `${name} must be ${allowed}, ${value.trim() ? `not ${quoted(value)}` : "and is empty"}.`,
  /** @param {number} min @param {number} max */
  wholeNumber: (min, max) => `a whole number from ${grouped(min)} to ${grouped(max)}`,
  /** @param {readonly string[]} values */
  oneOf: (values) => `one of ${values.join(", ")}`,
  /** @param {readonly string[]} values */
  anyOf: (values) => `any of ${values.join(", ")}`,
  speed: "a number of steps a second above 0, or max",
  range: "two steps in order, such as 10-30",
  /** @param {number} at @param {number} index */
  outOfReach: (at, index) =>
    `There is no step ${grouped(at)} here, so this is the nearest: step ${grouped(index)}.`,
  /** @param {number} at @param {number} count */
  noSuchSolution: (at, count) =>
    `There is no number ${grouped(at)}: the list has ${some(count, "entry", "entries")}.`,
  /** @param {string} name @param {number} n */
  notThisBoard: (name, n) =>
    `${name} must be one board of N=${n}; given queens and blocked squares go up to N=32.`,
  /** @param {number} steps @param {number} most */
  tooManySteps: (steps, most) =>
    `This figure holds at most ${most} steps, and the range has ${grouped(steps)}.`,
  needsWatch: "Only watch mode has steps and a tree to show.",
  noClipboard: "This page may not use the clipboard. Select the text and copy it by hand.",
};
