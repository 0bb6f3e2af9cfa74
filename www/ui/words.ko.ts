export const ko: typeof import("./words.ts").en = {
  copy: "복사",
  copied: "복사됨",
  noClipboard: "이 페이지에서는 클립보드를 쓸 수 없습니다. 텍스트를 직접 선택해 복사하세요.",
};
