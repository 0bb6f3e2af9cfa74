import { topic } from "../../ui/grammar.ko.js";
import { grouped } from "../../ui/numbers.js";

/** @param {import("../../engine/types.js").ParseError["cause"]} cause */
function causeOf(cause) {
  switch (cause.kind) {
    case "tooLong":
      return "텍스트가 32MB 한도를 넘습니다.";
    case "noBoard":
      return "판을 찾지 못했습니다.";
    case "ambiguousBase":
      return "숫자가 0부터인지 1부터인지 알 수 없습니다. 기준을 골라 주세요.";
    case "ambiguousSize":
      return "첫 숫자가 판 크기인지 퀸인지 알 수 없습니다. 퀸을 한 줄에 적어 주세요.";
    case "unclosed":
      return "괄호가 닫히지 않았습니다. 텍스트가 잘렸을 수 있습니다.";
    case "offBoard":
      return `${topic(cause.value)} 크기가 ${cause.n}인 판을 벗어납니다.`;
    case "ragged": {
      const { row, length, n } = cause;
      return `${row}번째 행이 ${length}칸으로, ${n}칸인 다른 행보다 ${length < n ? "짧습니다" : "깁니다"}.`;
    }
    case "length":
      return `첫 판은 숫자가 ${cause.n}개인데 여기는 ${cause.length}개입니다.`;
    case "rowCount":
      return `너비가 ${cause.n}칸인 판에 행이 ${cause.rows}개 있습니다.`;
  }
}

/** @type {typeof import("../en/reading.js").reading} */
export const reading = {
  unreadable: ({ line, cause }) => (line ? `${line}번째 줄: ` : "") + causeOf(cause),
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
  title: "내 답 검사하기",
  box: "판이나 출력 전체를 붙여 넣거나\n파일을 끌어다 놓으세요.",
  cut: "… (나머지도 검사합니다)",
  base: "숫자를 세는 기준",
  anyBase: "기준 자동",
  by: "배열의 방향",
  clear: "지우기",
  report: "검사 결과",
  checking: "검사 중…",
  readAs: (count, n, notation, details) =>
    `N=${grouped(n)}인 판 ${grouped(count)}개를 읽었습니다(${[notation, ...details].join(", ")}).`,
  single: (isSolution) =>
    isSolution ? "입력한 판은 올바른 해입니다." : "입력한 판은 해가 아닙니다.",
  verdict: (invalid, repeated, missing) =>
    invalid + repeated === 0 && missing === 0
      ? "모두 맞습니다. 모든 해가 한 번씩 나옵니다."
      : `틀린 판 ${grouped(invalid)}개, 중복 ${grouped(repeated)}개${missing === null ? "" : `, 빠진 해 ${grouped(missing)}개`}`,
  notDrawn: (max) => `N=${max}보다 큰 판은 검사만 하고 그리지 않습니다.`,
  notCompared: (max) => `빠진 해는 N=${max}까지만 찾습니다.`,
  board: (number, line) => `${grouped(number)}번째 판(${grouped(line)}번째 줄):`,
  repeats: (number) => `${grouped(number)}번째 판과 같습니다.`,
  incomplete: (queens, n) => `퀸이 ${grouped(n)}개 중 ${grouped(queens)}개뿐입니다.`,
  missing: (solution) => `빠진 해: ${solution}`,
  more: (count) => `… 외 ${grouped(count)}개`,
};
