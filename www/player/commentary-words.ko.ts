import { ordinal } from "../ui/grammar.ko.ts";

export const ko: typeof import("./commentary-words.ts").en = {
  placed: (row) => `${row}에 안전한 칸이 있어 퀸을 놓았습니다.`,
  refused: (row) => `${row}에서 공격받는 칸에는 퀸을 놓지 않고 × 표시를 했습니다.`,
  deadEnd: (row, earlier) => `${row}에 놓을 칸이 없어 ${earlier}까지 되돌아갔습니다.`,
  explored: (row, earlier) => `${row}의 선택지를 모두 살펴보고 ${earlier}까지 되돌아갔습니다.`,
  found: (n, number) => `퀸 ${n}개가 서로 공격하지 않는 ${ordinal(number)} 해를 찾았습니다.`,
};
