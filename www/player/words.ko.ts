import { and, ordinal, topic } from "../ui/grammar.ko.ts";
import { grouped } from "../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  play: "재생",
  pause: "일시 정지",
  playing: "재생 중",
  back: "이전 단계",
  next: "다음 단계",
  settings: "설정",
  fullScreen: "전체 화면",
  timeline: "타임라인",
  endUnknown: "끝은 아직 모릅니다",
  step: (index) => `${grouped(index)}단계`,
  strategy: "탐색 전략",
  choices: "후보",
  outOfReach: (at, index) =>
    `여기에는 ${grouped(at)}단계가 없어 가장 가까운 ${grouped(index)}단계를 보여 줍니다.`,
  phases: {
    start: "시작",
    choose: "선택",
    check: "검사",
    undo: "선택 취소",
    move: "이동",
    solution: "해 발견",
    done: "완료",
    seeking: "이동 중",
    running: "실행 중",
  },
  steps: {
    start: (n, { rowWord }) => `서로 공격하지 않도록 퀸 ${n}개를 ${rowWord}마다 하나씩 놓습니다.`,
    place: (placing, deadRow) =>
      deadRow ? `${placing}지만, 이제 ${deadRow}에는 놓을 칸이 없습니다.` : `${placing}습니다.`,
    sameColumn: ({ colWord }) => `같은 ${colWord}에 있어`,
    diagonal: (apart) => `행도 열도 ${apart}칸 차이라 같은 대각선에 있어`,
    reject: (square, row, reason) => `${topic(square)} ${row}의 퀸과 ${reason} 놓을 수 없습니다.`,
    rejectBoard: (first, second, reason) =>
      `다 채운 이 판은 ${and(first)} ${second}의 퀸이 ${reason} 해가 아닙니다.`,
    solved: (square) => `해를 기록했으니, 다른 해를 찾기 위해 ${square}의 퀸을 뺍니다.`,
    deadEnd: (square, row) => `${row}에 놓을 수 있는 칸이 없어 ${square}의 퀸을 뺍니다.`,
    explored: (square, row) => `${row}의 선택지를 모두 살펴봤으므로 ${square}의 퀸을 뺍니다.`,
    move: (square, attackers) =>
      `공격받는 퀸을, 옮길 수 있는 칸 중 공격이 가장 적은 ${square}(공격하는 퀸 ${attackers}개)로 옮깁니다.`,
    randomMove: (square) =>
      `제자리를 맴돌지 않도록, 공격받는 퀸을 무작위로 고른 ${square}로 옮깁니다.`,
    solution: (n, number) =>
      `퀸 ${n}개를 모두 놓았고 공격받는 퀸이 없으니 ${ordinal(number)} 해입니다.`,
    done: (solutions) =>
      `모든 선택지를 살펴본 결과, 해는 ${solutions ? `${grouped(solutions)}개입니다` : "없습니다"}.`,
    small: [
      "놓을 퀸이 없으면 빈 판이 이미 완성된 배치이므로, 해는 1개입니다.",
      "하나뿐인 칸에 놓인 퀸은 공격할 상대가 없으므로, 해는 1개입니다.",
      "2×2 판에서는 퀸 하나가 나머지 칸을 모두 공격하므로 해가 없습니다.",
      "3×3 판에서는 퀸 두 개를 안전하게 놓으면 남은 칸이 모두 공격받으므로 해가 없습니다.",
    ],
    gaveUp: (steps) =>
      `지역 탐색은 ${grouped(steps)}단계 만에 포기했으며, 이 방법으로는 해가 있는지 알 수 없습니다.`,
    impossible: "주어진 퀸이 이미 규칙을 어기고 있어 찾을 해가 없습니다.",
    noFreeSquare: (row) => `처음부터 ${row}에 놓을 수 있는 칸이 없어 해가 없습니다.`,
    seeking: "그 시점까지 빠르게 진행하는 중입니다. 일시 정지를 누르면 도중에 멈춥니다.",
  },
};
