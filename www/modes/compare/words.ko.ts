import { topic } from "../../ui/grammar.ko.ts";
import { grouped } from "../../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  chartNote:
    "속이 빈 점은 공식 N + N² + … + Nᴺ으로 구한 값입니다. 최소 충돌은 해 하나를 찾으면 멈춥니다. 체크 배열은 백트래킹과 같은 칸을 시도합니다.",
  heading: {
    title: "같은 문제, 두 가지 전략",
    line: "어느 쪽이 칸을 더 적게 시도하는지 비교해 보세요.",
  },
  versus: "비교 대상",
  chart: "빈 판을 다 탐색할 때까지 시도한 칸 수(로그 눈금)",
  byFormula: "공식으로 구한 값",
  tally: (tried, solutions) => `시도 ${grouped(tried)} · 해 ${grouped(solutions)}`,
  phase: "비교",
  level: "두 탐색이 같은 속도로 한 단계씩 나아갑니다.",
  finishedFirst: (name, steps) =>
    `${topic(name)} ${grouped(steps)}단계 만에 끝났고, 다른 쪽은 아직 탐색 중입니다.`,
  result: (less, few, more, many, comparable) =>
    `${topic(less)} ${grouped(few)}칸, ${topic(more)} ${comparable ? `그 ${grouped(many / few)}배인 ` : ""}${grouped(many)}칸을 시도했습니다.`,
};
