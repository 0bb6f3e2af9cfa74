import type { ParseError } from "../engine/types.ts";
import { topic } from "../ui/grammar.ko.ts";
import { ko as board } from "./notation-words.ko.ts";

function causeOf(cause: ParseError["cause"]) {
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
    case "rowCount":
      return `너비가 ${cause.n}칸인 판에 행이 ${cause.rows}개 있습니다.`;
    case "length":
      return `다른 판은 숫자가 ${cause.n}개인데 여기는 ${cause.length}개입니다.`;
    case "negative":
      return `-${topic(cause.value)} 음수라서 판을 벗어납니다.`;
    case "fraction":
      return "정수가 아닌 수가 있습니다.";
    case "shortened":
      return "배열이 점으로 생략되어 있습니다. 끝까지 출력해 주세요.";
    case "stray":
      return `${cause.place}번째 항목이 행도, 열도, 칸도 아닙니다.`;
    case "notAPair":
      return `좌표 쌍은 숫자가 2개여야 하는데 여기는 ${cause.length}개입니다.`;
    case "unknownMark":
      return "퀸도 빈칸도 아닌 기호가 있습니다.";
    case "rowNumbers":
      return "행 옆의 번호가 순서대로 있지 않습니다.";
    case "blankSquares":
      return "빈칸이 공백이어서 퀸이 몇 번째 열에 있는지 알 수 없습니다. 빈칸마다 점을 찍어 주세요.";
    case "ambiguousStars":
      return "기호가 퀸인지 막힌 칸인지 알 수 없습니다. 퀸은 Q로 출력해 주세요.";
    case "emptyCell":
      return "배열에 빈 칸이 있습니다. 퀸이 없는 행은 -1로 적어 주세요.";
    case "unusedSlot":
      return `맨 앞의 0이 퀸(N=${cause.n})인지 쓰지 않는 칸(N=${cause.n - 1})인지 알 수 없습니다. N을 골라 주세요.`;
    case "unread":
      return "판인 것 같지만 읽을 수 없습니다. 판을 [1, 3, 0, 2] 같은 배열로 출력해 주세요.";
    case "undecoded":
      return "인코딩이 달라 글자가 깨졌습니다. UTF-8로 저장하거나 Q 같은 영문 기호로 출력해 주세요.";
    case "errorMessage":
      return "오류 메시지입니다. 프로그램이 끝까지 실행되지 않았을 수 있습니다.";
    case "expectedOutput":
      return "여기부터는 예상 출력입니다. 프로그램이 출력한 부분만 붙여 넣어 주세요.";
    case "unclearBoard":
      return "다른 판과 따로 출력되어 있어 해로 낸 것인지 알 수 없습니다. 해 목록 하나만 남겨 주세요.";
    case "unclearNumber":
      return `${topic(cause.value)} 해의 개수인지 알 수 없습니다. 한 번에 한 크기씩, 숫자는 합계만 남겨 붙여 넣어 주세요.`;
    case "notACount":
      return "합계가 음수이거나, 정수가 아니거나, 숫자로 적혀 있지 않습니다.";
    case "otherSize":
      return `N=${cause.n}의 결과여야 하는데 그 크기의 판이 없습니다.`;
    case "crowded":
      return "판이 너무 크거나 표시가 너무 많아 해일 수 없습니다.";
    case "sourceCode":
      return "소스 코드입니다. 실행해서 나온 출력을 붙여 넣어 주세요.";
    case "log":
      return "판이 아니라 탐색 기록입니다.";
    case "countTable":
      return "해의 개수를 모은 표로 보입니다. 개수는 하나씩 검사해 주세요.";
    case "unknownSize":
      return "판의 크기를 알 수 없습니다.";
    case "twoLayouts":
      return "판이 한 줄에 하나씩인지 옆으로 나란히 있는지 알 수 없습니다.";
    case "twoNotations":
      return `두 표기법(${board.notations[cause.first]}, ${board.notations[cause.second]})으로 읽힙니다. 표기법을 골라 주세요.`;
    case "notIn":
      return `${board.notations[cause.notation]} 표기법으로 적힌 판을 찾지 못했습니다.`;
    case "countWithoutSize":
      return "개수를 검사하려면 N이 필요합니다.";
    case "twoCounts":
      return "개수로 보이는 숫자가 여럿입니다. 개수 하나만 남겨 주세요.";
    case "countTooLarge":
      return `개수는 N=${cause.largest}까지만 검사합니다.`;
    case "tooManySizes":
      return `판의 크기가 ${cause.most}가지를 넘습니다.`;
  }
}

export const ko: typeof import("./parse-words.ts").en = {
  refused: ({ line, cause }) => (line ? `${line}번째 줄: ` : "") + causeOf(cause),
};
