export const ko: typeof import("./words.ts").en = {
  name: (n) => `${n}×${n} 체스판`,
  queen: "퀸",
  blocked: "막힌 칸",
  free: "놓을 수 있음",
  attacked: "공격받음",

  deadRow: "막다른 줄",
  attackers: "공격하는 퀸 수",
  counts: "해의 수",
  given: "주어진 퀸",
  flags: "사용 중인 줄",
  masks: "마스크에 걸림",
  row: { word: "행", numbered: (row) => `${row}행` },
  column: { word: "열", numbered: (col) => `${col}열` },
  square: (row, col) => `${row}행 ${col}열`,
};
