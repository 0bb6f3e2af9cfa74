export const ko: typeof import("./words.ts").en = {
  needsWatch: "단계와 트리는 탐색 보기에만 있습니다.",
};
