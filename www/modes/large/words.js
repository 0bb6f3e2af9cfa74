import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

export const en = {
  status: { placing: "Placing", checked: "Checked", failed: "Failed" },
  /** @param {number} n @param {number} most */
  why: (n, most) =>
    `Backtracking is too slow for ${grouped(n)} queens. Above N=${most} there is only this view: one solution by local search.`,
  /** @param {number} span @param {string} corner */
  part: (span, corner) => `The ${grouped(span)} by ${grouped(span)} squares from ${corner}.`,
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

export const words = defineWords(en, () => import("./words.ko.js"));
