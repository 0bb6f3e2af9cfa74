export const ko: typeof import("./settings-words.ts").en = {
  speed: "속도",
  auto: "자동",
  max: "최대",
  perSecond: (steps) => `초당 ${steps.toLocaleString("ko")}단계`,
  reset: "처음으로",
  nextSolution: "다음 해로",
  nextBacktrack: "다음 선택 취소로",
  skipBranch: "이 가지 건너뛰기",
  labels: "번호 매기기",
  direction: "놓는 방향",
  dots: "놓을 수 있는 칸에 점 찍기",
  reseed: "다른 시드",
};
