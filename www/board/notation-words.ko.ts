export const ko: typeof import("./notation-words.ts").en = {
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
  copyAs: "표기법",
};
