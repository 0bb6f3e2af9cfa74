export const ko: typeof import("./pseudocode.ts").en = {
  backtracking: `solve(row): @start
  if row == N: @goal
    board를 기록하고 return @record
  for col in 0 … N-1: @choices
    if safe(row, col): @constraint @check
      board[row] = col @choose
      solve(row + 1)
      board[row] = 빈칸 @undo

safe(row, col):
  for r in 퀸이 놓인 행:
    {{column|board[r] == col}} → false
    {{diagonal|col - board[r] == row - r}} → false
    {{antidiagonal|board[r] - col == row - r}} → false
  true`,
  exhaustive: `solve(row): @start
  if row == N: @goal
    board를 기록하고 return @record
  for col in 0 … N-1: @choices
    if row < N-1 or valid(col): @constraint @check
      board[row] = col @choose
      solve(row + 1)
      board[row] = 빈칸 @undo

valid(col), 마지막 행을 col로 두고:
  for a, b in 두 행의 모든 쌍:
    {{column|board[a] == board[b]}} → false
    {{diagonal|board[b] - board[a] == b - a}} → false
    {{antidiagonal|board[a] - board[b] == b - a}} → false
  true`,
  bitmask: `solve(row, ↓, ↘, ↙): @start
  if row == N: @goal
    board를 기록하고 return @record
  free = not (↓ or ↘ or ↙) @constraint
  for bit in free의 1인 비트: @choices
    board[row] = bit의 열 @choose
    solve(row + 1,
      ↓ or bit,
      (↘ or bit)를 다음 열로 밀기,
      (↙ or bit)를 이전 열로 밀기)
    board[row] = 빈칸 @undo`,
  "fewest-choices": `solve(): @start
  if 빈 행이 없다: @goal
    board를 기록하고 return @record
  행마다 안전한 후보 칸을 구한다 @constraint
  row = 후보가 가장 적은 빈 행
  for col in row의 후보: @choices
    board[row] = col @choose
    solve()
    board[row] = 빈칸 @undo`,
  "min-conflicts": `for row in 모든 행: @start
  board[row] = 공격이 가장 적은 col @choose
while 공격받는 퀸이 있다: @constraint
  if 이동 횟수를 다 썼다: 포기한다 @surrender
  row = 공격받는 퀸 하나의 행 @choices
  if 가끔:
    무작위 col로 옮긴다 @random
  else:
    공격이 가장 적은 col로 옮긴다 @move
board를 기록한다 @goal @record`,
  flags: `solve(row): @start
  if row == N: @goal
    board를 기록하고 return @record
  for col in 0 … N-1: @choices
    d = row - col + N-1, a = row + col
    if not ({{column|cols[col]}} or @constraint @check
        {{diagonal|down[d]}} or
        {{antidiagonal|up[a]}}):
      board[row] = col @choose
      cols[col] = down[d] = up[a] = true
      solve(row + 1)
      cols[col] = down[d] = up[a] = false
      board[row] = 빈칸 @undo`,
};
