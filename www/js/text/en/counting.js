import { some } from "../../ui/grammar.js";
import { grouped, roughly } from "../../ui/numbers.js";

export const count = {
  chart: "Solutions for each N (log scale)",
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
  finished: "That is the largest board this method can count.",
};

export const large = {
  status: { placing: "Placing", checked: "Checked", failed: "Failed" },
  /** @param {number} n */
  why: (n) =>
    `Backtracking is too slow for ${grouped(n)} queens, so local search swaps them until none is attacked.`,
  failed: "No valid board came out; this device may be short of memory.",
  /** @param {number} every */
  sampled: (every) => `1 queen in ${grouped(every)} is drawn; zoom in for all`,
  /** @param {string} square */
  centred: (square) => `centre: ${square}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  whole: "Whole board",
  another: "Another",
  download: "Download",
  nextQueen: "Next queen",
};
