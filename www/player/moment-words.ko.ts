export const ko: typeof import("./moment-words.ts").en = {
  lookingFor: (name) => `${name} 장면을 찾고 있습니다. 여기 머물려면 한 단계 움직이세요.`,
  noSuchMoment: (name) => `이 탐색에는 ${name} 장면이 없습니다.`,
  backwards: "range의 시작은 끝보다 앞이어야 합니다.",
};
