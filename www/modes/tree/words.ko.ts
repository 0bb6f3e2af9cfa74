import { topic } from "../../ui/grammar.ko.ts";

export const ko: typeof import("./words.ts").en = {
  heading: { title: "탐색 트리 전체", line: "전략마다 트리의 어디까지 방문하는지 확인해 보세요." },
  name: "상태 공간 트리",
  visits: (strategy, visited, all, solutions) =>
    `${topic(strategy)} 노드 ${all}개 중 ${visited}개를 방문하고 ${all - visited}개를 건너뜁니다. 해는 ${solutions}개입니다.`,
  tooLarge: (n, largest) =>
    `N=${n}의 트리는 잎이 ${n}의 ${n}제곱 개라서 다 그릴 수 없습니다. N을 ${largest} 이하로 줄여 보세요.`,
  needsEmptyBoard: "전체 트리는 빈 판만 그릴 수 있습니다. queens와 blocked를 빼 주세요.",
  noTree: "지역 탐색은 되돌아가지 않으므로 트리가 없습니다.",
  key: {
    pruned: "가지치기",
    deadEnd: "막다른 길",
    ledToSolution: "해로 이어짐",
    solution: "해",
    ghost: "방문 안 함",
    counts: "오른쪽: 방문/전체",
  },
};
