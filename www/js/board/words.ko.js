/** @type {typeof import("./words.js").en} */
export const ko = {
  name: (n) => `${n}×${n} 체스판`,
  queen: "퀸",
  blocked: "막힌 칸",
  free: "놓을 수 있음",
  attacked: "공격받음",
  from: (base) => `${base}부터`,
  by: { row: "행 기준", column: "열 기준" },
  notations: {
    list: "배열",
    digits: "숫자열",
    pairs: "좌표 쌍",
    grid: "격자",
    matrix: "0/1 행렬",
    leetcode: "LeetCode",
    chess: "체스 좌표",
    fen: "FEN",
  },
  copyAs: "복사할 표기법",
  row: { word: "행", numbered: (row) => `${row}행` },
  column: { word: "열", numbered: (col) => `${col}열` },
  square: (row, col) => `${row}행 ${col}열`,
};
