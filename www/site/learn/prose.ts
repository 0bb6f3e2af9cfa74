// The lessons' own words. Text between backticks is code, and text between stars is bold.

import { defineWords } from "../../ui/language.ts";
import type { LessonName } from "./lessons.ts";

interface Prose {
  title: string;
  paragraphs: string[];
  /** One for each of the lesson's tasks. */
  tasks: string[];
  hints?: string[];
  /** Shown once the lesson is done. */
  outcome: string;
}

export const en: Record<LessonName, Prose> = {
  puzzle: {
    title: "The puzzle",
    paragraphs: [
      "A queen attacks along her row, her column and both her diagonals. Click a square to put one there and see how far she reaches. Click her again to take her back.",
      "The puzzle is to put N queens on a board of N by N, so that none attacks another.",
    ],
    tasks: ["Place four queens that leave each other alone."],
    hints: [
      "Each row needs exactly one queen.",
      "No solution of this size has a queen in a corner.",
    ],
    outcome:
      "Each row has one queen. So a program can go row by row, and only has to choose a column.",
  },
  moves: {
    title: "Be the algorithm",
    paragraphs: [
      "Backtracking fills the rows from the top, and never guesses.",
      "*Choose.* Go through the next row from the left. *Check* each square that you have not tried, and click the first that no queen attacks.",
      "*Undo.* If the row has none left, it is a dead end. Click the newest queen to take her back, and go on in her row.",
    ],
    tasks: ["Make each move, up to the first solution."],
    outcome: "That is the whole algorithm. The tree shows what you tried, with each dead end.",
  },
  recursion: {
    title: "Recursion",
    paragraphs: [
      "The board is one array: `board[row]` is the column of that row's queen.",
      "Each row gets one call of `solve`. It places a queen and calls `solve` for the next row, and then it waits on the *call stack*, remembering its column.",
      "When a row is used up, its call returns. The call that was waiting takes its queen back, and goes on.",
    ],
    tasks: [
      "Step forward until the stack has four calls.",
      "Step on until only the first call is left.",
    ],
    outcome: "Nothing had to note where to go back to: the stack knew.",
  },
  test: {
    title: "Write the test",
    paragraphs: [
      "The search keeps asking one question: is this square safe?",
      "Each row above `row` has a queen, and the one in row `r` is in column `board[r]`. The rest of `board` holds leftovers.",
    ],
    tasks: ["Write `safe`, and press Run."],
    hints: [
      "Loop over the rows `r` from 0 up to `row`, without `row` itself. One attacker is enough for a no, and yes comes only after the loop.",
      "The queen in row `r` is in the same column if `board[r]` equals `col`.",
      "She is on a diagonal if she is as many columns away as rows, to the left or to the right: `abs(board[r] - col)` equals `row - r`. JavaScript calls it `Math.abs`.",
    ],
    outcome: "That is the check. Next comes the search that asks it.",
  },
  search: {
    title: "Write the search",
    paragraphs: [
      "`solve` returns the number of ways to fill this row and all below it. It makes the moves that you made by hand: choose a column, check it, and go one row down.",
      "Run judges it at N=1 to 8, and shows its own search on the board.",
    ],
    tasks: ["Write `solve`, and press Run."],
    hints: [
      "Begin with the goal. When `row` equals `n`, every row has its queen, and that is 1 way.",
      "Otherwise loop over the columns. For each that is `safe`, set `board[row]` to it, and call `solve` for `row + 1`.",
      "Add up what those calls return. The undo needs no line: the next column overwrites `board[row]`.",
    ],
    outcome: "You have written a backtracking solver.",
  },
  fast: {
    title: "Make it fast",
    paragraphs: [
      "`safe` looks at every queen above, for every square. Remember instead which columns and diagonals are taken, in *flags* or in *bit masks*, and the test needs no loop.",
      "Work is counted in steps. A step is one pass through a loop, or one call.",
    ],
    tasks: ["Get the same answers in at most half the steps of the plain solver."],
    hints: [
      "Along one kind of diagonal `row + col` stays the same, and along the other `row - col`. Add `n` to the second, so that it is never negative.",
      "Keep three arrays of flags: for the columns, and for each kind of diagonal. A square is safe if none of its three flags is set.",
      "Set the three flags before the recursive call, and clear them after it. Now the undo needs a line of its own.",
    ],
    outcome:
      "That was the last lesson. To go further, keep the flags as the bits of three numbers, and loop over the free squares alone.",
  },
};

export const prose = defineWords(en, () => import("./prose.ko.ts"));
