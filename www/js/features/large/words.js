import { defineWords } from "../../ui/language.js";
import { grouped } from "../../ui/numbers.js";

export const en = {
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

export const words = defineWords(en, () => import("./words.ko.js"));
