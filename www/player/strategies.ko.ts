import { topic } from "../ui/grammar.ko.ts";

// Each `place` ends on a verb stem, which `steps.place` completes.

export const ko: typeof import("./strategies.ts").en = {
  backtracking: {
    name: "백트래킹",
    place: (square) => `${topic(square)} 안전하므로 퀸을 놓`,
  },
  exhaustive: {
    name: "완전 탐색",
    chartNote: "속이 빈 점은 공식 N + N² + … + Nᴺ으로 구한 값입니다.",
    place: (square, _row, fillsBoard) =>
      fillsBoard
        ? `${square}까지 채운 판을 검사하니 공격이 없어 퀸을 놓`
        : `판을 다 채운 뒤에만 검사하므로 ${square}에 그냥 퀸을 놓`,
  },
  bitmask: {
    name: "비트마스크",
    place: (square) => `${topic(square)} 어느 마스크에도 걸리지 않으므로 퀸을 놓`,
  },
  "fewest-choices": {
    name: "최소 후보 우선",
    place: (square, row) => `${row}의 후보가 가장 적으므로 ${square}에 퀸을 놓`,
  },
  "min-conflicts": {
    name: "최소 충돌",
    chartNote: "최소 충돌은 해 하나를 찾으면 멈춥니다.",
    place: (square, row) => `${row}에서 공격을 가장 적게 받는 칸인 ${square}에 일단 퀸을 놓`,
  },
  flags: {
    name: "체크 배열",
    chartNote: "체크 배열은 백트래킹과 같은 칸을 시도합니다.",
    place: (square) => `${topic(square)} 세 배열 어디에도 표시가 없으므로 퀸을 놓`,
  },
};
