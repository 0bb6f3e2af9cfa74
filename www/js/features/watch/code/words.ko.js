import { and, topic } from "../../../ui/grammar.ko.js";

/** @type {typeof import("./words.js").en} */
export const ko = {
  language: "코드 언어",
  listing: "코드",
  pseudocode: "의사 코드",
  marks: { choices: "선택", constraint: "제약 조건", goal: "목표" },
  holds: (clause) => `${topic(clause)} 참`,
  variables: "변수",
  stack: "호출 스택",
  fromZero: "변수(0부터 셈)",
  skips: (row) => `퀸이 주어진 ${and(row)} 막힌 칸은 건너뜁니다.`,
};
