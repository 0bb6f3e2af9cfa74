export const ko: typeof import("./strategy-names.ts").en = {
  backtracking: "백트래킹",
  exhaustive: "완전 탐색",
  bitmask: "비트마스크",
  "fewest-choices": "최소 후보 우선",
  "min-conflicts": "최소 충돌",
  flags: "체크 배열",
};
