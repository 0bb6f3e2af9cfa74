import { topic } from "../../ui/grammar.ko.ts";

export const ko: typeof import("./words.ts").en = {
  heading: {
    title: "내가 알고리즘이 되어 보기",
    line: "백트래킹이 둘 다음 수를 직접 두어 보세요.",
  },
  keys: "화살표 키로 칸을 고르고, Enter 키로 퀸을 놓거나 뺍니다.",
  show: "다음 수 보기",
  restart: "처음부터",
  tried: "해 봄",
  tree: "지금까지의 탐색",
  score: ({ moves, mistakes }) => `${moves}수 · 실수 ${mistakes}번`,
  seeking: "문제가 시작되는 곳으로 가는 중입니다…",
  start: "다음에 퀸을 놓을 칸이나 빼야 할 퀸을 누르세요.",
  right: "맞습니다.",
  placed: (square, rowWord) => `${topic(square)} 그 ${rowWord}에 남은 첫 번째 안전한 칸입니다.`,
  removed: (square) => `더 해 볼 것이 없으니 ${square}의 퀸을 뺍니다.`,
  next: "다음은요?",
  wrong: "오답",
  objections: {
    attacked: (attacker, straight, row) =>
      `그 칸은 ${attacker}의 퀸과 같은 ${straight ?? "대각선"}에 있습니다. ${row}에 안전한 칸이 남아 있나요?`,
    notFirst: "안전한 칸이지만, 그보다 앞에 먼저 해 볼 칸이 있습니다.",
    notUsedUp: (row) => `아직 뺄 때가 아닙니다. ${row}에 해 볼 칸이 남아 있습니다.`,
    tried: "이미 퀸을 놓아 보았다가 뺀 칸입니다.",
    otherRow: (row) => `지금은 ${row}을 살펴볼 차례입니다.`,
    notLast: "퀸은 가장 나중에 놓은 것부터 뺍니다.",
    full: "판이 다 차서 퀸을 더 놓을 수 없습니다.",
    given: "처음부터 주어진 퀸은 움직이지 않습니다.",
    blocked: "막힌 칸입니다.",
  },
  endings: {
    solved: "해를 찾았습니다.",
    range: "이 문제는 여기까지입니다.",
    unsolvable: "더 해 볼 것이 없으니 해가 없습니다.",
  },
  result: ({ moves, mistakes, shown }) =>
    `${moves}수 중 ${moves - shown}수를 직접 두었고, 실수는 ${mistakes ? `${mistakes}번입니다` : "없습니다"}.`,
  noMoves: "이 배치에는 더 진행할 것이 남아 있지 않습니다.",
};
