import { some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";
import { roughly } from "../../ui/rounding.ts";

export const en = {
  heading: {
    title: "How many solutions are there?",
    line: "Count them for each N, here in your browser.",
  },
  chart: "Solutions for each N (log scale)",
  table: "Solutions for each N",
  total: "Total",
  unique: "Unique",
  time: "Time",
  progress: "Progress",
  start: (n: number) => `Count N=${n}`,
  pause: "Pause",
  resume: "Resume",
  stop: "Stop",
  duration: (seconds: number) => some(...roughly(seconds, ["second", "minute", "hour"])),
  took: (seconds: number) =>
    seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${grouped(seconds)} s`,
  running: (left: string | null) =>
    `Counting on this machine${left ? `, with about ${left} to go` : ""}.`,
  paused: (left: string | null) =>
    `Paused, with the finished work kept${left ? ` and about ${left} to go` : ""}.`,
  waiting: (left: string | null) =>
    left
      ? `This size needs about ${left} on this machine, so it waits until you ask.`
      : "Every figure here was counted on this machine just now; larger sizes wait until you ask.",
  done: "Done",
  sizes: (first: number, last: number) => `N=${first} to ${last}`,
  counted: "Every figure here was counted on this machine just now.",
  nothingYet: "No size has been counted yet.",
  result: (n: number, total: number, unique: number | null) =>
    `N=${n} has ${some(total, "solution")}${unique === null ? "" : `, ${grouped(unique)} unique`}.`,
  finished: "That is the largest board this method can count.",
};

export const words = defineWords(en, () => import("./words.ko.ts"));
