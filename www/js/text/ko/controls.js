import { grouped, quoted } from "../../ui/numbers.js";

/** @import * as English from "../en/controls.js" */

/** @type {typeof English.controls} */
export const controls = {
  name: "N-퀸",
  size: "판 크기 N",
  smaller: "판 줄이기",
  larger: "판 키우기",
  play: "재생",
  pause: "일시 정지",
  playing: "재생 중",
  back: "이전 단계",
  next: "다음 단계",
  reset: "처음으로",
  nextSolution: "다음 해로",
  nextBacktrack: "다음 선택 취소로",
  speed: "속도(초당 단계 수)",
  auto: "자동",
  max: "최대",
  perSecond: (steps) => `${steps}/초`,
  timeline: "타임라인",
  step: (index) => `${grouped(index)}단계`,
  strategy: "탐색 전략",
  labels: "번호 매기기",
  from: (base) => `${base}부터`,
  direction: "놓는 방향",
  by: { row: "행 기준", column: "열 기준" },
  reseed: "다른 시드",
  copy: "복사",
  copied: "복사됨",
  stats: { index: "단계", tried: "시도", placed: "배치", solutions: "찾은 해" },
  tabs: { output: "해", code: "코드", tree: "트리" },
};

/** @type {typeof English.problems} */
export const problems = {
  invalid: (name, value, allowed) =>
    `${name} 값은 ${allowed}여야 합니다. ${value.trim() ? `입력한 값: ${quoted(value)}` : "지금은 비어 있습니다."}`,
  wholeNumber: (min, max) => `${grouped(min)}부터 ${grouped(max)}까지의 정수`,
  oneOf: (values) => `${values.join(", ")} 중 하나`,
  anyOf: (values) => `${values.join(", ")} 중 일부`,
  speed: "max 또는 0보다 큰 초당 단계 수",
  range: "10-30처럼 차례로 쓴 두 단계",
  outOfReach: (at, index) =>
    `여기에는 ${grouped(at)}단계가 없어 가장 가까운 ${grouped(index)}단계를 보여 줍니다.`,
  noSuchSolution: (at, count) => `목록에는 ${grouped(count)}개만 있어 ${grouped(at)}번은 없습니다.`,
  notThisBoard: (name, n) =>
    `${name} 값은 N=${n}인 판 하나여야 합니다. 퀸과 막힌 칸은 N=32까지 줄 수 있습니다.`,
  tooManySteps: (steps, most) =>
    `이 그림에는 ${most}단계까지 담을 수 있는데 범위가 ${grouped(steps)}단계입니다.`,
  needsWatch: "단계와 트리는 탐색 보기에만 있습니다.",
  noClipboard: "이 페이지에서는 클립보드를 쓸 수 없습니다. 텍스트를 직접 선택해 복사하세요.",
};
