import { grouped } from "../../ui/numbers.js";

/** @type {typeof import("./words.js").en} */
export const ko = {
  status: { placing: "놓는 중", checked: "검증 완료", failed: "실패" },
  why: (n) =>
    `퀸 ${grouped(n)}개는 백트래킹으로는 너무 오래 걸려, 공격이 없어질 때까지 퀸을 맞바꾸는 지역 탐색을 씁니다.`,
  failed: "올바른 판을 얻지 못했습니다. 기기의 메모리가 부족할 수 있습니다.",
  sampled: (every) => `퀸 ${grouped(every)}개 중 1개만 표시, 확대하면 모두 보입니다`,
  centred: (square) => `가운데: ${square}`,
  zoomIn: "확대",
  zoomOut: "축소",
  whole: "판 전체 보기",
  another: "다른 해",
  download: "내려받기",
  nextQueen: "다음 퀸",
};
