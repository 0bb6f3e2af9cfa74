import { capital, some } from "../../ui/grammar.js";
import { defineWords } from "../../ui/language.js";
import { quoted } from "../../ui/numbers.js";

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
  /** @param {number} rows @param {number} columns @param {keyof typeof LINES | undefined} line */
  apart: (rows, columns, line) =>
    `${some(rows, "row")} and ${some(columns, "column")} apart: ${line ? LINES[line] : "not equal, so not attacked"}. Move the ring.`,
  onQueen: "A queen stands here. Move the ring.",
  unattacked: "No queen attacks this square. Move the ring.",
  /** @param {import("./drawing.js").Mark["colour"]} colour @param {string[]} squares */
  marked: (colour, squares) => `${capital(colour)}: ${squares.join("; ")}.`,
  /** @param {string} square */
  probeOn: (square) => `A ring on ${square}.`,
  /** @param {string} attribute @param {string} text */
  notSquares: (attribute, text) =>
    `${attribute} must name squares such as b2 or r2c3, not ${quoted(text)}.`,
  /** @param {string} text @param {readonly string[]} colours */
  notMark: (text, colours) =>
    `marks must be like “green: b2 c3; orange: d1”, in ${colours.join(", ")}; not ${quoted(text)}.`,
  oneProbe: "probe must be one square.",
};

export const words = defineWords(en, () => import("./words.ko.js"));
