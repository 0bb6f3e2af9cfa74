import { defineWords } from "../ui/language.js";

/**
 * A strategy's words. listing.js describes the marks in `pseudocode`.
 * @typedef {object} StrategyText
 * @property {string} name
 * @property {(square: string, row: string, fillsBoard: boolean) => string} place why a queen goes there
 * @property {string} pseudocode
 * @property {string} [chartNote] what a chart of its effort must add
 */

/** @satisfies {Record<string, StrategyText>} */
const all = {
  backtracking: {
    name: "Backtracking",
    place: (square) => `${square} is safe, so a queen goes there`,
    pseudocode: `solve(row): @start
  if row == N: @goal
    record board and return @record
  for col in 0 … N-1: @choices
    if safe(row, col): @constraint @check
      board[row] = col @choose
      solve(row + 1)
      board[row] = empty @undo

safe(row, col):
  for each filled row r:
    {{column|board[r] == col}} → false
    {{diagonal|col - board[r] == row - r}} → false
    {{antidiagonal|board[r] - col == row - r}} → false
  true`,
  },
  exhaustive: {
    name: "Exhaustive search",
    chartNote: "Hollow points: from the formula N + N² + … + Nᴺ.",
    place: (square, _row, fillsBoard) =>
      fillsBoard
        ? `a queen on ${square} fills the board, and the check finds no attack`
        : `a queen goes on ${square} unchecked, since only full boards are checked`,
    pseudocode: `solve(row): @start
  if row == N: @goal
    record board and return @record
  for col in 0 … N-1: @choices
    if row < N-1 or valid(col): @constraint @check
      board[row] = col @choose
      solve(row + 1)
      board[row] = empty @undo

valid(col), with col in the last row:
  for each pair of rows a, b:
    {{column|board[a] == board[b]}} → false
    {{diagonal|board[b] - board[a] == b - a}} → false
    {{antidiagonal|board[a] - board[b] == b - a}} → false
  true`,
  },
  bitmask: {
    name: "Bitmask",
    place: (square) => `no mask covers ${square}, so a queen goes there`,
    pseudocode: `solve(row, ↓, ↘, ↙): @start
  if row == N: @goal
    record board and return @record
  free = not (↓ or ↘ or ↙) @constraint
  for each 1 bit in free: @choices
    board[row] = the bit's column @choose
    solve(row + 1,
      ↓ or bit,
      (↘ or bit) one column on,
      (↙ or bit) one column back)
    board[row] = empty @undo`,
  },
  "fewest-choices": {
    name: "Fewest choices",
    place: (square, row) => `${row} has the fewest free squares, so a queen goes on ${square}`,
    pseudocode: `solve(): @start
  if no row is empty: @goal
    record board and return @record
  find each row's free squares @constraint
  row = the empty row with fewest
  for col in row's free squares: @choices
    board[row] = col @choose
    solve()
    board[row] = empty @undo`,
  },
  "min-conflicts": {
    name: "Min-conflicts",
    chartNote: "Min-conflicts stops at one solution.",
    place: (square, row) =>
      `a queen starts on ${square}, as little attacked as any open square in ${row}`,
    pseudocode: `for each row: @start
  board[row] = least attacked col @choose
while a queen is attacked: @constraint
  if out of moves: give up @surrender
  row = an attacked queen's row @choices
  now and then:
    move it to a random col @random
  otherwise:
    move it to least attacked col @move
record board @goal @record`,
  },
};

/** @type {Record<keyof typeof all, StrategyText>} */
export const en = all;

const words = defineWords(en, () => import("./strategies.ko.js"));

/** @param {import("../ui/language.js").Language} lang @param {string} strategy */
export const strategyText = (lang, strategy) =>
  words(lang)[/** @type {keyof typeof en} */ (strategy)];
