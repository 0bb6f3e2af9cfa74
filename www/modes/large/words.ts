import { defineWords } from "../../ui/language.ts";
import { grouped } from "../../ui/numbers.ts";

export const en = {
  heading: { title: "One solution of a large board", line: "Zoom in to see its queens." },
  status: { placing: "Placing", checked: "Checked", failed: "Failed" },
  why: (n: number, most: number) =>
    `Backtracking is too slow for ${grouped(n)} queens. Above N=${most} there is only this view: one solution by local search.`,
  part: (span: number, corner: string) =>
    `The ${grouped(span)} by ${grouped(span)} squares from ${corner}.`,
  failed: "No valid board came out; this device may be short of memory.",
  sampled: (every: number) => `1 queen in ${grouped(every)} is drawn; zoom in for all`,
  centred: (square: string) => `centre: ${square}`,
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  whole: "Whole board",
  another: "Another",
  download: "Download",
  nextQueen: "Next queen",
};

export const words = defineWords(en, () => import("./words.ko.ts"));
