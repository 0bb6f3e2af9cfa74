import { grouped } from "../../ui/numbers.js";

/** @type {typeof import("./words.js").en} */
export const ko = {
  tooManySteps: (steps, most) =>
    `이 그림에는 ${most}단계까지 담을 수 있는데 범위가 ${grouped(steps)}단계입니다.`,
  needsWatch: "단계와 트리는 탐색 보기에만 있습니다.",
};
