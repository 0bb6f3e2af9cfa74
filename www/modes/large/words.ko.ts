import { grouped } from "../../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  heading: { title: "큰 판의 해 하나", line: "확대하면 퀸을 하나하나 볼 수 있습니다." },
  status: { placing: "놓는 중", checked: "검증 완료", failed: "실패" },
  why: (n, most) =>
    `퀸 ${grouped(n)}개는 백트래킹으로는 너무 오래 걸립니다. N이 ${most}보다 크면 지역 탐색으로 찾은 해 하나만 보여 줍니다.`,
  part: (span, corner) => `${corner}부터 가로세로 ${grouped(span)}칸.`,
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
