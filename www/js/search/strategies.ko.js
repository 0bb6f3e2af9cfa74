import { topic } from "../ui/grammar.ko.js";

// Each `place` ends on a verb stem, which `steps.place` completes.

/** @type {typeof import("./strategies.js").en} */
export const ko = {
  backtracking: {
    name: "백트래킹",
    place: (square) => `${topic(square)} 안전하므로 퀸을 놓`,
    pseudocode: `solve(row): @start
  만약 row == N이면: @goal
    board를 기록하고 돌아간다 @record
  col = 0 … N-1마다: @choices
    만약 safe(row, col)이면: @constraint @check
      board[row] = col @choose
      solve(row + 1)
      board[row] = 빈칸 @undo

safe(row, col):
  퀸이 놓인 행 r마다:
    {{column|board[r] == col}} → 거짓
    {{diagonal|col - board[r] == row - r}} → 거짓
    {{antidiagonal|board[r] - col == row - r}} → 거짓
  참`,
  },
  exhaustive: {
    name: "완전 탐색",
    chartNote: "속이 빈 점은 공식 N + N² + … + Nᴺ으로 구한 값입니다.",
    place: (square, _row, fillsBoard) =>
      fillsBoard
        ? `${square}까지 채운 판을 검사하니 공격이 없어 퀸을 놓`
        : `판을 다 채운 뒤에만 검사하므로 ${square}에 그냥 퀸을 놓`,
    pseudocode: `solve(row): @start
  만약 row == N이면: @goal
    board를 기록하고 돌아간다 @record
  col = 0 … N-1마다: @choices
    row < N-1 또는 valid(col)이면: @constraint @check
      board[row] = col @choose
      solve(row + 1)
      board[row] = 빈칸 @undo

valid(col), 마지막 행을 col로 두고:
  두 행 a, b의 모든 쌍마다:
    {{column|board[a] == board[b]}} → 거짓
    {{diagonal|board[b] - board[a] == b - a}} → 거짓
    {{antidiagonal|board[a] - board[b] == b - a}} → 거짓
  참`,
  },
  bitmask: {
    name: "비트마스크",
    place: (square) => `${topic(square)} 어느 마스크에도 걸리지 않으므로 퀸을 놓`,
    pseudocode: `solve(row, ↓, ↘, ↙): @start
  만약 row == N이면: @goal
    board를 기록하고 돌아간다 @record
  free = not (↓ or ↘ or ↙) @constraint
  free에서 1인 bit마다: @choices
    board[row] = bit의 열 @choose
    solve(row + 1,
      ↓ or bit,
      (↘ or bit)를 다음 열로 밀기,
      (↙ or bit)를 이전 열로 밀기)
    board[row] = 빈칸 @undo`,
  },
  "fewest-choices": {
    name: "최소 후보 우선",
    place: (square, row) => `${row}의 후보가 가장 적으므로 ${square}에 퀸을 놓`,
    pseudocode: `solve(): @start
  만약 빈 행이 없으면: @goal
    board를 기록하고 돌아간다 @record
  행마다 안전한 후보 칸을 구한다 @constraint
  row = 후보가 가장 적은 빈 행
  row의 후보 col마다: @choices
    board[row] = col @choose
    solve()
    board[row] = 빈칸 @undo`,
  },
  "min-conflicts": {
    name: "최소 충돌",
    chartNote: "최소 충돌은 해 하나를 찾으면 멈춥니다.",
    place: (square, row) => `${row}에서 공격을 가장 적게 받는 칸인 ${square}에 일단 퀸을 놓`,
    pseudocode: `모든 row마다: @start
  board[row] = 공격이 가장 적은 col @choose
공격받는 퀸이 있는 동안: @constraint
  이동 횟수를 다 쓰면 포기한다 @surrender
  row = 공격받는 퀸 하나의 행 @choices
  가끔은:
    무작위 col로 옮긴다 @random
  그 밖에는:
    공격이 가장 적은 col로 옮긴다 @move
board를 기록한다 @goal @record`,
  },
};
