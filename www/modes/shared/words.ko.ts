import { and, topic } from "../../ui/grammar.ko.ts";
import { grouped } from "../../ui/numbers.ts";

const LINES = {
  row: "같은 행",
  column: "같은 열",
  diagonal: "오른쪽 아래로 가는 대각선",
  antidiagonal: "왼쪽 아래로 가는 대각선",
};

export const ko: typeof import("./words.ts").en = {
  box: "판이나 출력 전체를 붙여 넣거나\n파일을 끌어다 놓으세요.",
  cut: "… (나머지도 검사합니다)",
  settings: { notation: "표기법", readAs: "읽는 방식", base: "시작 번호", by: "방향" },
  automatic: (found) => (found ? `${found}(자동)` : "자동"),
  count: "개수",
  clear: "지우기",
  cancel: "취소",
  report: "검사 결과",
  checking: "검사 중…",
  cancelled: "검사를 취소했습니다. 내용이나 설정을 바꾸면 다시 시작합니다.",
  failures: {
    tooLong: "텍스트가 32MB 한도를 넘습니다.",
    unreadable: "파일을 읽지 못했습니다.",
  },
  failed: "검사가 중단되었습니다. 메모리가 부족할 수 있으니 더 짧은 내용으로 해 보세요.",
  readAs: (count, sizes, notation, details) =>
    `N=${sizes.map(grouped).join(", ")}인 판 ${grouped(count)}개를 읽었습니다(${[notation, ...details].join(", ")}).`,
  readAsCount: (n) => `N=${n}일 때의 해의 개수로 읽었습니다.`,
  counted: (found, n, expected) =>
    `${found === expected ? "맞습니다." : `${topic(grouped(found))} 틀린 답입니다.`} N=${n}의 해는 ${grouped(expected)}개입니다.`,
  single: (isSolution) =>
    isSolution ? "입력한 판은 올바른 해입니다." : "입력한 판은 해가 아닙니다.",
  allCorrect: "모두 맞습니다. 모든 해가 한 번씩 나옵니다.",
  sample: ({ n, found, expected }) =>
    `맞습니다. N=${n}의 해는 ${grouped(expected ?? 0)}개이고, 출력한 판 ${grouped(found)}개도 올바른 해입니다.`,
  partial: ({ n, found, expected }) =>
    `올바른 해이지만 전부는 아닙니다. N=${grouped(n)}의 ${expected === null ? "수많은 해" : `해 ${grouped(expected)}개`} 중 ${grouped(found)}개입니다.`,
  wrongTotal: (total, { n, found, expected }) =>
    `합계 ${topic(grouped(total))} 틀렸습니다. ${expected === null ? `출력한 해만 ${grouped(found)}개` : `N=${n}의 해는 ${grouped(expected)}개`}입니다. 판은 모두 올바른 해입니다.`,
  allOf: (count) => `해 ${grouped(count)}개가 모두 맞습니다.`,
  faults: ({ invalid, repeated, missing }) =>
    `틀린 판 ${grouped(invalid)}개, 중복 ${grouped(repeated)}개${missing === null ? "" : `, 빠진 해 ${grouped(missing)}개`}`,
  someSizes: (right, sizes) => `크기 ${sizes}가지 중 ${right}가지가 빠짐없이 맞습니다.`,
  notDrawn: (max) => `N=${max}보다 큰 판은 검사만 하고 그리지 않습니다.`,
  notCompared: (n) => `N=${topic(grouped(n))} 해가 너무 많아 빠진 해를 찾지 않습니다.`,
  statedTotal: (total, boards) =>
    `적힌 합계는 ${grouped(total)}개인데 판은 ${grouped(boards)}개입니다.`,
  skipped: (lines, count) =>
    `건너뛴 줄: ${lines.join(", ")}${count > lines.length ? ` 외 ${grouped(count - lines.length)}줄` : ""}`,
  board: (number, line) => `${grouped(number)}번째 판(${grouped(line)}번째 줄):`,
  attack: (a, b, line) =>
    `${and(a)} ${b}의 퀸이 같은 ${line === "row" ? "행" : line === "column" ? "열" : "대각선"}에 있습니다.`,
  columnFirst: (col, row) => `${col}열 ${row}행`,
  rank: (rank) => `${rank}랭크`,
  repeats: (number) => `${grouped(number)}번째 판과 같습니다.`,
  incomplete: (queens, n) => `퀸이 ${grouped(n)}개 중 ${grouped(queens)}개뿐입니다.`,
  missing: "빠진 해:",
  isMissing: "이 해가 출력에 없습니다.",
  earlier: "이전",
  later: "다음",
  page: (page, pages) => `${grouped(pages)}쪽 중 ${grouped(page)}쪽`,
  because: (count, cause) =>
    `${count === null ? "이 출력은" : topic(grouped(count))} ${cause} 때 나오는 결과입니다.`,
  severalFit: (count, n) =>
    `이런 결과를 내는 실수가 ${count}가지여서 어느 것인지 알 수 없습니다. ${n ? `N=${n}에서 실행해 보면 구별할 수 있습니다.` : "작은 N으로는 구별할 수 없습니다."}`,
  examples: {
    letThrough: "이 두 퀸이 검사를 통과했습니다.",
    lost: "이 해를 놓칩니다.",
    doubled: "이 해를 두 번 셉니다.",
  },
  mistakes: {
    "no-column-check": {
      cause: "대각선만 검사할",
      advice: "직선도 검사하세요. 배열에 같은 값이 두 번 나오면 안 됩니다.",
    },
    "no-diagonal-check": {
      cause: "대각선을 검사하지 않을",
      advice: "행의 차이와 열의 차이가 같으면 두 퀸은 같은 대각선에 있습니다.",
    },
    "one-diagonal": {
      cause: "한쪽 방향 대각선만 검사할",
      advice: "row + col과 row - col을 모두 검사하거나, abs()로 거리를 비교하세요.",
    },
    "previous-row-only": {
      cause: "바로 앞의 퀸하고만 비교할",
      advice: "true는 앞선 퀸을 도는 반복문 안이 아니라 반복문이 끝난 뒤에 반환하세요.",
    },
    "first-row-only": {
      cause: "첫 번째 퀸하고만 비교할",
      advice: "true는 앞선 퀸을 도는 반복문 안이 아니라 반복문이 끝난 뒤에 반환하세요.",
    },
    "absolute-difference": {
      cause: "대각선 번호로 abs(row - col)을 쓸",
      advice: "서로 다른 두 대각선이 같은 번호가 됩니다. row - col + N - 1을 쓰세요.",
    },
    "wrapped-diagonal": {
      cause: "음수 인덱스가 다른 대각선과 겹칠",
      advice: "대각선은 2N - 1개입니다. 배열을 그만큼 잡고 row - col + N - 1을 쓰세요.",
    },
    "last-row-unchecked": {
      cause: "마지막 퀸을 검사하기 전에 해로 셀",
      advice: "새 퀸을 먼저 검사하고, 그다음에 판이 다 찼는지 확인하세요.",
    },
    "mirror-middle-doubled": {
      cause: "가운데까지 포함해 두 배로 셀",
      advice: "N이 홀수이면 가운데에서 시작하는 해는 한 번만 세세요.",
    },
    "mirror-middle-left-out": {
      cause: "절반을 두 배로 세면서 가운데를 빠뜨릴",
      advice: "N이 홀수이면 가운데에서 시작하는 해를 더하세요.",
    },
    "shared-board": {
      cause: "같은 판 하나를 여러 번 저장할",
      advice: "판을 복사해서 저장하세요. 원본은 탐색하는 동안 계속 바뀝니다.",
    },
  },
  patterns: {
    allSame: "모든 판이 똑같습니다.",
    oneLine: (line) => `충돌은 모두 ${LINES[line]}에서 일어납니다.`,
    oneRow: (row) => `모든 충돌에 ${row}의 퀸이 끼어 있습니다.`,
    endsLast: "빠진 해는 모두 마지막 열에서 끝납니다.",
    missingShare: (square) => `빠진 해는 모두 ${square}에 퀸이 있습니다.`,
    multiple: (times) => `정답의 정확히 ${times}배입니다.`,
    otherSize: (n) => `N=${n}일 때의 정답과 같습니다.`,
  },
};
