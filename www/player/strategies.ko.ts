import { topic } from "../ui/grammar.ko.ts";

// Each `place` ends on a verb stem, which `steps.place` completes.

export const ko: typeof import("./strategies.ts").en = {
  backtracking: {
    method: "퀸마다 안전한 첫 칸에 놓고, 놓을 칸이 없으면 바로 앞의 퀸을 옮깁니다.",
    place: (square) => `${topic(square)} 안전하므로 퀸을 놓`,
  },
  exhaustive: {
    method: "완전 탐색은 모든 방법으로 판을 채워 보고, 다 채운 판만 검사합니다.",

    place: (square, _row, fillsBoard) =>
      fillsBoard
        ? `${square}까지 채운 판을 검사하니 공격이 없어 퀸을 놓`
        : `판을 다 채운 뒤에만 검사하므로 ${square}에 그냥 퀸을 놓`,
  },
  bitmask: {
    method: "비트마스크 세 개로 공격받는 칸을 걸러 내고, 안전한 칸만 시도합니다.",
    place: (square) => `${topic(square)} 어느 마스크에도 걸리지 않으므로 퀸을 놓`,
  },
  "fewest-choices": {
    method: "놓을 수 있는 칸이 가장 적게 남은 퀸부터 놓습니다.",
    place: (square, row) => `${row}의 후보가 가장 적으므로 ${square}에 퀸을 놓`,
  },
  "min-conflicts": {
    method: "최소 충돌은 일단 판을 채운 뒤, 공격받는 퀸을 계속 옮깁니다.",

    place: (square, row) => `${row}에서 공격을 가장 적게 받는 칸인 ${square}에 일단 퀸을 놓`,
  },
  flags: {
    method: "사용 중인 줄을 배열 세 개에 표시해 두므로, 반복문 없이 칸을 검사합니다.",

    place: (square) => `${topic(square)} 세 배열 어디에도 표시가 없으므로 퀸을 놓`,
  },
};
