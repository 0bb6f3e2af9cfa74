import { ordinal } from "../../ui/grammar.ko.ts";
import { grouped } from "../../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  title: (n) => `서로 공격하지 않게 퀸 ${n}개 놓기`,
  stats: { solutions: "#개 발견", tried: "시도 #번", placed: "배치 #번", index: "#단계" },
  tabs: { output: "해", code: "코드", tree: "트리" },
  tooManySteps: (steps, most) =>
    `이 그림에는 ${most}단계까지 담을 수 있는데 범위가 ${grouped(steps)}단계입니다.`,
  output: {
    list: "찾은 해",
    empty: "해를 찾을 때마다 여기에 쌓입니다.",
    none: "찾은 해가 없습니다.",
    numbered: (number) => `${ordinal(number)} 해`,
    total: (count) => `해는 모두 ${grouped(count)}개`,
    soFar: (count, ahead) =>
      `지금까지 해 ${grouped(count)}개${ahead ? `, 이후 ${grouped(ahead)}개` : ""}`,
  },
};
