import { topic } from "../ui/grammar.ko.js";

/** @param {import("../engine/types.js").ParseError["cause"]} cause */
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

/** @type {typeof import("./parse-words.js").en} */
export const ko = {
  refused: ({ line, cause }) => (line ? `${line}번째 줄: ` : "") + causeOf(cause),
};
