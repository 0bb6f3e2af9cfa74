import { some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { grouped, roughly } from "../../ui/numbers.js";

export const en = {
  chart: "Solutions for each N (log scale)",
  table: "Solutions for each N",
  total: "Total",
  unique: "Unique",
  time: "Time",
  progress: "Progress",
  /** @param {number} n */
  start: (n) => `Count N=${n}`,
  pause: "Pause",
  resume: "Resume",
  stop: "Stop",
  /** @param {number} seconds */
  duration: (seconds) => some(...roughly(seconds, ["second", "minute", "hour"])),
  /** @param {number} seconds */
  took: (seconds) => (seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${grouped(seconds)} s`),
  /** @param {string | null} left */
  running: (left) => `Counting on this machine${left ? `, with about ${left} to go` : ""}.`,
  /** @param {string | null} left */
  paused: (left) => `Paused, with the finished work kept${left ? ` and about ${left} to go` : ""}.`,
  /** @param {string | null} left */
  waiting: (left) =>
    left
      ? `This size needs about ${left} on this machine, so it waits until you ask.`
      : "Every figure here was counted on this machine just now; larger sizes wait until you ask.",
  done: "Done",
  /** @param {number} first @param {number} last */
  sizes: (first, last) => `N=${first} to ${last}`,
  counted: "Every figure here was counted on this machine just now.",
  nothingYet: "No size has been counted yet.",
  /** @param {number} n @param {number} total @param {number} unique */
  result: (n, total, unique) => `N=${n} has ${some(total, "solution")}, ${grouped(unique)} unique.`,
  finished: "That is the largest board this method can count.",
};

export const words = defineWords(en, () => import("./words.ko.js"));
