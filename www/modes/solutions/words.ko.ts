import { grouped } from "../../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  heading: (n) => ({
    title: `퀸 ${n}개를 놓는 방법들`,
    line: "해를 하나씩 살펴보고, 돌리거나 뒤집어 보세요.",
  }),
  gallery: "모든 해",
  members: "같은 대칭 묶음에 속한 해",
  fold: "대칭끼리 묶기",
  previous: "이전 해",
  next: "다음 해",
  number: "번호",
  searching: "해를 찾고 있습니다…",
  none: "이 판에는 해가 없습니다.",
  entries: (count, folded) => `${folded ? "묶음" : "해"} ${grouped(count)}개`,
  soFar: (entries) => `지금까지 ${entries}`,
  first: (entries) => `처음 ${entries}, 넘기면 더 찾습니다`,
  folded: (total, classes) => `해 ${grouped(total)}개, 묶음 ${grouped(classes)}개`,
  partOfClass: (size, fitting) =>
    `돌리고 뒤집으면 서로 다른 판이 ${size}개 나오며, 그중 ${fitting}개가 이 문제의 조건에 맞습니다.`,
  doesNotFit: "이 문제의 조건에는 맞지 않습니다.",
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
  noSuchSolution: (at, count) => `목록에는 ${grouped(count)}개만 있어 ${grouped(at)}번은 없습니다.`,
};
