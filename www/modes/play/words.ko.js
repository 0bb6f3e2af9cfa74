import { grouped } from "../../ui/numbers.js";

/** @type {typeof import("./words.js").en} */
export const ko = {
  keys: "방향키로 칸을 고르고 Enter로 퀸을 놓거나 뺍니다. Shift+방향키는 옮기기, B는 막기, H는 힌트입니다.",
  blockTool: "칸 막기",
  counts: "빈칸마다 가능한 해의 개수 보기",
  undo: "실행 취소",
  redo: "다시 실행",
  clear: "판 비우기",
  hint: "힌트",
  finish: "완성하기",
  watch: "여기서부터 탐색",
  edit: "판 고치기",
  solved: "성공!",
  invite: "칸을 눌러 퀸을 놓아 보세요.",
  thinking: "해를 찾고 있습니다…",
  left: (total) => `이 배치로 만들 수 있는 해는 ${grouped(total)}개입니다.`,
  someLeft: "이 배치로 만들 수 있는 해가 적어도 하나 있습니다.",
  deadEnd: "공격받는 퀸은 없지만, 이 배치로는 해를 만들 수 없습니다.",
  unsolvable: "이 판은 퀸을 어디에 놓아도 해가 없습니다.",
  isLocked: "이 문제에서는 주어진 퀸과 막힌 칸을 바꿀 수 없습니다.",
  task: (n) => `서로 공격하지 않도록 퀸 ${n}개를 놓아 보세요.`,
  noAttack: "지금까지는 공격받는 퀸이 없습니다.",
  isBlocked: "막힌 칸입니다. 칸 막기 도구로 풀 수 있습니다.",
  onBlocked: (square) => `${square}의 퀸이 막힌 칸에 있습니다.`,
  hints: {
    place: (square) => `${square}에 퀸을 놓으면 해로 이어집니다.`,
    takeBack: (square) => `남은 해가 없습니다. ${square}의 퀸을 빼면 다시 해가 생깁니다.`,
    takeBackFirst: (square) => `퀸을 여러 개 거둬야 합니다. ${square}의 퀸부터 거둬 보세요.`,
  },
  inClass: (number, classes, size) =>
    `대칭 묶음 ${classes}개 중 ${number}번째에 속하며, 이 묶음의 해는 ${size}개입니다.`,
  inClassOf: (least, size) => `${least}의 대칭 묶음에 속하며, 이 묶음의 해는 ${size}개입니다.`,
  paste: "내 답 검사하기",
};
