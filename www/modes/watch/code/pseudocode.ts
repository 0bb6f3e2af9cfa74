// Each strategy in words. listing.ts describes the marks.

import { defineWords } from "../../../ui/language.ts";

export const en: Record<string, string> = {
  backtracking: `solve(row): @start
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
  exhaustive: `solve(row): @start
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
  bitmask: `solve(row, ↓, ↘, ↙): @start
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
  "fewest-choices": `solve(): @start
  if no row is empty: @goal
    record board and return @record
  find each row's free squares @constraint
  row = the empty row with fewest
  for col in row's free squares: @choices
    board[row] = col @choose
    solve()
    board[row] = empty @undo`,
  "min-conflicts": `for each row: @start
  board[row] = least attacked col @choose
while a queen is attacked: @constraint
  if out of moves: give up @surrender
  row = an attacked queen's row @choices
  now and then:
    move it to a random col @random
  otherwise:
    move it to least attacked col @move
record board @goal @record`,
  flags: `solve(row): @start
  if row == N: @goal
    record board and return @record
  for col in 0 … N-1: @choices
    d = row - col + N-1, a = row + col
    if not ({{column|cols[col]}} or @constraint @check
        {{diagonal|down[d]}} or
        {{antidiagonal|up[a]}}):
      board[row] = col @choose
      cols[col] = down[d] = up[a] = true
      solve(row + 1)
      cols[col] = down[d] = up[a] = false
      board[row] = empty @undo`,
};

export const pseudocode = defineWords(en, () => import("./pseudocode.ko.ts"));
