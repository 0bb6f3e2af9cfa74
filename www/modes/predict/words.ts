import { capital, some } from "../../ui/grammar.ts";
import { defineWords } from "../../ui/language.ts";

type Score = { moves: number; mistakes: number; shown: number };

export const en = {
  heading: { title: "Be the algorithm", line: "Make each move that backtracking makes." },
  keys: "The arrow keys choose a square. Enter places a queen there, or takes her back.",
  show: "Show me",
  restart: "Start again",
  tried: "tried",
  tree: "Your search so far",
  score: ({ moves, mistakes }: Score) => `${some(moves, "move")} · ${some(mistakes, "mistake")}`,
  seeking: "Going to the start of the exercise…",
  start: "Click the square that the search takes next, or the queen that it takes back.",
  right: "Yes.",
  placed: (square: string, rowWord: string) =>
    `${capital(square)} is the first safe square left in its ${rowWord}.`,
  removed: (square: string) =>
    `Nothing is left to try after the queen on ${square}, so she is taken back.`,
  next: "What next?",
  wrong: "Not there",
  objections: {
    /** @param straight the word for the line, unless it is a diagonal */
    attacked: (attacker: string, straight: string | null, row: string) =>
      `The queen in ${attacker} attacks that square along a ${straight ?? "diagonal"}. Is a safe square left in ${row}?`,
    notFirst: "That square is safe, but an earlier one comes first.",
    notUsedUp: (row: string) => `She stays for now: ${row} is not used up yet.`,
    tried: "That square has been tried already, and its queen was taken back.",
    otherRow: (row: string) => `The search is at work in ${row}.`,
    notLast: "Queens are taken back newest first, and she is not the newest.",
    full: "The board is full, so no queen can be added.",
    given: "That queen is given, so she never moves.",
    blocked: "That square is blocked.",
  },
  endings: {
    solved: "That is a solution.",
    range: "That was the last move of this exercise.",
    unsolvable: "Nothing is left to try, so there is no solution.",
  },
  result: ({ moves, mistakes, shown }: Score) =>
    `You made ${moves - shown} of ${some(moves, "move")}, with ${mistakes ? some(mistakes, "mistake") : "no mistake"}.`,
  noMoves: "The search has no move to make here.",
};

export const words = defineWords(en, () => import("./words.ko.ts"));
