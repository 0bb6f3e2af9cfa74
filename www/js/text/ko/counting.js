import { grouped, roughly } from "../../ui/numbers.js";

/** @import * as English from "../en/counting.js" */

/** @type {typeof English.count} */
export const count = {
  chart: "N에 따른 해의 개수(로그 눈금)",
  total: "전체",
  unique: "대칭 제외",
  time: "시간",
  progress: "진행률",
  start: (n) => `N=${n} 세기`,
  pause: "일시 정지",
  resume: "이어서 세기",
  stop: "중지",
  duration: (seconds) => roughly(seconds, ["초", "분", "시간"]).join(""),
  took: (seconds) => (seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${grouped(seconds)}초`),
  running: (left) => `이 기기에서 세고 있습니다.${left ? ` 약 ${left} 남았습니다.` : ""}`,
  paused: (left) => `끝낸 작업은 그대로 두고 멈췄습니다.${left ? ` 약 ${left} 남았습니다.` : ""}`,
  waiting: (left) =>
    left
      ? `이 크기는 이 기기에서 약 ${left} 걸리므로, 버튼을 누르면 셉니다.`
      : "모든 값은 방금 이 기기에서 센 것이며, 더 큰 크기는 버튼을 누르면 셉니다.",
  finished: "이 방법으로 셀 수 있는 가장 큰 판까지 세었습니다.",
};

/** @type {typeof English.large} */
export const large = {
  status: { placing: "놓는 중", checked: "검증 완료", failed: "실패" },
  why: (n) =>
    `퀸 ${grouped(n)}개는 백트래킹으로는 너무 오래 걸려, 공격이 없어질 때까지 퀸을 맞바꾸는 지역 탐색을 씁니다.`,
  failed: "올바른 판을 얻지 못했습니다. 기기의 메모리가 부족할 수 있습니다.",
  sampled: (every) => `퀸 ${grouped(every)}개 중 1개만 표시, 확대하면 모두 보입니다`,
  centred: (square) => `가운데: ${square}`,
  zoomIn: "확대",
  zoomOut: "축소",
  whole: "판 전체 보기",
  another: "다른 해",
  download: "내려받기",
  nextQueen: "다음 퀸",
};
