import { grouped } from "../../ui/numbers.ts";
import { roughly } from "../../ui/rounding.ts";

export const ko: typeof import("./words.ts").en = {
  heading: { title: "해는 몇 개일까요?", line: "N마다 해의 개수를 이 브라우저에서 직접 셉니다." },
  chart: "N에 따른 해의 개수(로그 눈금)",
  table: "N에 따른 해의 개수",
  total: "해의 개수",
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
  done: "완료",
  sizes: (first, last) => `N=${first}부터 ${last}까지`,
  counted: "모든 값은 방금 이 기기에서 센 것입니다.",
  nothingYet: "아직 센 크기가 없습니다.",
  result: (n, total, unique) =>
    `N=${n}의 해는 ${grouped(total)}개${unique === null ? "" : `, 대칭을 빼면 ${grouped(unique)}개`}입니다.`,
  finished: "이 방법으로 셀 수 있는 가장 큰 판까지 세었습니다.",
};
