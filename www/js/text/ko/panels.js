import { topic } from "../../ui/grammar.ko.js";
import { grouped } from "../../ui/numbers.js";

/** @import * as English from "../en/panels.js" */

/** @type {typeof English.output} */
export const output = {
  strip: "그림으로 본 해",
  list: "배열로 본 해",
  empty: "해를 찾을 때마다 여기에 쌓입니다.",
  numbered: (number) => `${grouped(number)}번째 해`,
  total: (count) => `해는 모두 ${grouped(count)}개`,
  soFar: (count) => `지금까지 찾은 해 ${grouped(count)}개`,
};

/** @type {typeof English.code} */
export const code = {
  language: "코드 언어",
  listing: "코드",
  pseudocode: "의사 코드",
  marks: { choices: "선택", constraint: "제약 조건", goal: "목표" },
  holds: (clause) => `${topic(clause)} 참`,
  variables: "변수",
  stack: "호출 스택",
  fromZero: "변수(0부터 셈)",
  skips: "퀸이 주어진 행과 막힌 칸은 건너뜁니다.",
};

/** @type {typeof English.tree} */
export const tree = {
  name: "탐색 트리",
  skip: "이 가지 건너뛰기",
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
  foldedKey: "아래에서 시도한 칸 수",
  above: (levels) => `위쪽 깊이 ${levels} 생략`,
};

/** @type {typeof English.compare} */
export const compare = {
  versus: "비교할 전략",
  chart: "탐색을 마칠 때까지 시도한 칸 수(로그 눈금)",
  formula:
    "속이 빈 점은 공식 N + N² + … + Nᴺ으로 구한 값입니다. 최소 충돌은 해 하나를 찾으면 멈춥니다.",
  byFormula: "공식으로 구한 값",
  tally: (tried, solutions) => `시도 ${grouped(tried)} · 해 ${grouped(solutions)}`,
  phase: "비교",
  level: "두 탐색이 같은 속도로 한 단계씩 나아갑니다.",
  finishedFirst: (name, steps) =>
    `${topic(name)} ${grouped(steps)}단계 만에 끝났고, 다른 쪽은 아직 탐색 중입니다.`,
  result: (less, few, more, many, comparable) =>
    `${topic(less)} ${grouped(few)}칸, ${topic(more)} ${comparable ? `그 ${grouped(many / few)}배인 ` : ""}${grouped(many)}칸을 시도했습니다.`,
};

/** @type {typeof English.solutions} */
export const solutions = {
  gallery: "모든 해",
  members: "같은 대칭 묶음에 속한 해",
  fold: "대칭끼리 묶기",
  previous: "이전 해",
  next: "다음 해",
  number: "번호",
  searching: "해를 찾고 있습니다…",
  none: "이 판에는 해가 없습니다.",
  count: (total, complete) => `${complete ? "" : "지금까지 "}해 ${grouped(total)}개`,
  folded: (total, classes, complete) =>
    `${complete ? "" : "지금까지 "}해 ${grouped(total)}개, 묶음 ${grouped(classes)}개`,
  title: (number, folded) => `${grouped(number)}번째 ${folded ? "묶음" : "해"}`,
  classOf: (size) =>
    size === 1
      ? "이 판은 돌리거나 뒤집어도 그대로입니다."
      : `돌리고 뒤집으면 서로 다른 판이 ${size}개${size === 8 ? "" : "만"} 나옵니다. 하나를 골라 확인해 보세요.`,
  symmetry: (mirrored, turns) => {
    const turned = `시계 방향으로 ${turns * 90}° 돌린`;
    if (!mirrored) return turns ? `같은 해를 ${turned} 모습입니다.` : "원래 모습 그대로입니다.";
    return `같은 해를 좌우로 ${turns ? `뒤집은 뒤 ${turned}` : "뒤집은"} 모습입니다.`;
  },
};
