import { capital, some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";
import { quoted } from "../../ui/numbers.ts";
import type { Mark } from "./drawing.ts";

const LINES = {
  row: "the same row",
  column: "the same column",
  diagonal: "equal, so on a diagonal",
  antidiagonal: "equal, so on a diagonal",
};

export const en = {
  rays: "A queen attacks along her row, her column and both diagonals.",
  labels: {
    sum: "Row + column is the same all along a ↙ diagonal.",
    difference: "Row − column + N − 1 is the same all along a ↘ diagonal.",
  },
  apart: (rows: number, columns: number, line: keyof typeof LINES | undefined) =>
    `${some(rows, "row")} and ${some(columns, "column")} apart: ${line ? LINES[line] : "not equal, so not attacked"}. Move the ring.`,
  onQueen: "A queen stands here. Move the ring.",
  unattacked: "No queen attacks this square. Move the ring.",
  marked: (colour: Mark["colour"], squares: string[]) =>
    `${capital(colour)}: ${squares.join("; ")}.`,
  probeOn: (square: string) => `A ring on ${square}.`,
  notSquares: (attribute: string, text: string) =>
    `${attribute} must name squares such as b2 or r2c3, not ${quoted(text)}.`,
  notMark: (text: string, colours: readonly string[]) =>
    `marks must be like “green: b2 c3; orange: d1”, in ${colours.join(", ")}; not ${quoted(text)}.`,
  notNote: (text: string, most: number) =>
    `notes must be like “r2c3: +1; r3c4: +2”, with at most ${most} characters on a square; not ${quoted(text)}.`,
  noted: (notes: string[]) => `Notes: ${notes.join("; ")}.`,
  oneProbe: "probe must be one square.",
};

export const words = defineWords(en, () => import("./words.ko.ts"));
