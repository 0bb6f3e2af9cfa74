import { and, topic } from "../../../ui/grammar.ko.ts";
import { quoted } from "../../../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  language: "언어",
  listing: "코드",
  test: "검사 함수",
  testAndStack: "검사와 호출 스택",
  pseudocode: "의사 코드",
  marks: { choices: "선택", constraint: "제약 조건", goal: "목표" },
  holds: (clause) => `${topic(clause)} 참`,
  problems: {
    noListing: "lines를 쓰려면 요소 안의 <pre>나 바로 옆의 코드 블록에 코드가 있어야 합니다.",
    tooLong: (most) => `lines에 쓰는 코드는 ${most}줄 이하여야 합니다.`,
    notRole: (entry, roles) =>
      `lines는 check:11이나 solution:4-6처럼 써야 합니다(${roles.join(", ")}). 입력한 값: ${quoted(entry)}`,
    pastEnd: (entry, last) =>
      `코드는 ${last}줄까지인데 lines가 그 뒤를 가리킵니다. 입력한 값: ${quoted(entry)}`,
    notName: (entry, keys) =>
      `names는 row:t처럼 써야 합니다(${keys.join(", ")}). 입력한 값: ${quoted(entry)}`,
  },
  variables: "변수",
  inSearch: "탐색",
  inTest: "검사",
  stack: "호출 스택",
  fromZero: "변수(0부터 셈)",
  skips: (row) => `퀸이 주어진 ${and(row)} 막힌 칸은 건너뜁니다.`,
};
