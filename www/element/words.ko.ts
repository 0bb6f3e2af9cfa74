import { grouped, quoted } from "../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  name: "N-퀸",
  panes: { board: "판", panels: "패널" },
  size: "판 크기 N",
  otherSize: "입력",
  rule: "어느 두 퀸도 같은 행, 열, 대각선에 있으면 안 됩니다.",
  invalid: (name, value, allowed) =>
    `${name} 값은 ${allowed}여야 합니다. ${value.trim() ? `입력한 값: ${quoted(value)}` : "지금은 비어 있습니다."}`,
  wholeNumber: (min, max) => `${grouped(min)}부터 ${grouped(max)}까지의 정수`,
  oneOf: (values) => `${values.join(", ")} 중 하나`,
  anyOf: (values) => `${values.join(", ")} 중 일부`,
  speed: "max 또는 0보다 큰 초당 단계 수",
  moment: "단계 번호, start, end 또는 solution:1, deadend:2, place:r2c4 같은 이름 중 하나",
  range: "10-30이나 start-solution:1처럼 차례로 쓴 두 단계",
  oneSquare: "빈 값 또는 c3 같은 칸 하나",
  givenSquares: "빈 값 또는 주어진 퀸의 위치",
  twoSizes: (most) => `0-4처럼 차례로 쓴 ${most} 이하의 두 크기`,
  zoom: (least) => `판을 벗어나지 않는 너비(${least} 이상), 행, 열의 세 수`,
  shortText: (most) => `${most}자 이하`,
  notThisBoard: (name, n) =>
    `${name} 값은 N=${n}인 판 하나여야 합니다. 퀸과 막힌 칸은 N=32까지 줄 수 있습니다.`,
  offBoard: (attribute, square, n) => `${attribute}: ${square} 칸은 크기가 ${n}인 판을 벗어납니다.`,
  notSquares: (attribute) => `${attribute}: 각 칸은 0부터 세는 정수 [행, 열]이어야 합니다.`,
};
