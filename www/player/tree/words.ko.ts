import { grouped } from "../../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  name: "탐색 트리",

  none: "지역 탐색은 되돌아가지 않으므로 트리가 없습니다. 판 하나를 계속 고쳐 나갑니다.",
  empty: "시도할 칸이 없어 트리에는 루트만 있습니다.",
  outcomes: {
    untried: "아직 시도 전",
    pruned: "가지치기",
    open: "현재 경로",
    deadEnd: "막다른 길",
    ledToSolution: "해로 이어짐",
    solution: "해",
  },
  folded: (tried, solutions) => `그 아래에서 ${grouped(tried)}칸 시도, 해 ${grouped(solutions)}개`,

  above: (levels) => `위쪽 ${levels}개 층 생략`,
};
