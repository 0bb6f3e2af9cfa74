export const ko: typeof import("./figure-words.ts").en = {
  queens: (squares) => (squares.length ? `퀸: ${squares.join(", ")}.` : "놓인 퀸이 없습니다."),
  blocked: (squares) => `막힌 칸: ${squares.join(", ")}.`,
  numbers: (squares) => `칸에 적힌 수: ${squares.join(", ")}.`,
};
