import { object, topic } from "../../ui/grammar.ko.ts";
import { grouped } from "../../ui/numbers.ts";
import type { ProgramLanguage } from "./languages/index.ts";
import { LIMITS, LONGEST_PROGRAM, LONGEST_TASK } from "./limits.ts";

const who = (line: number) => (line ? `${line}번째 줄이` : "프로그램이");
const runtime = (language: ProgramLanguage) =>
  language === "python" ? "파이썬" : "C/C++ 컴파일러";
const has = (count: number) => (count === 0 ? "해는 없습니다" : `해는 ${grouped(count)}개입니다`);

export const ko: typeof import("./words.ts").en = {
  editor: "내 프로그램",
  run: "실행",
  stop: "중지",
  retry: "다시 시도",
  language: "언어",
  detected: (language) => `${language}(자동)`,
  starter: "시작 코드",
  starters: {
    skeleton: "뼈대 코드",
    python: "Python 풀이",
    javascript: "JavaScript 풀이",
    fault: "틀린 곳 찾기",
  },
  invite:
    "뼈대를 채우거나 직접 쓴 풀이를 붙여 넣으세요. 실행하면 N=1부터 8까지 채점하고, 탐색 과정을 이 판에서 보여 줍니다.",
  running: "프로그램을 실행하고 있습니다…",
  loading: (language) => `${object(runtime(language))} 불러오고 있습니다…`,
  download: (megabytes) => `실행하면 먼저 이 사이트에서 컴파일러(${megabytes}MB)를 내려받습니다.`,
  stopped: "중지했습니다.",
  notDownloaded: (language) =>
    `${object(runtime(language))} 불러오지 못했습니다. 내려받기가 실패했거나 멈췄으니 연결을 확인해 주세요.`,
  notServed: (language) =>
    `파일로 연 페이지에서는 ${object(runtime(language))} 불러올 수 없습니다. 웹 서버에서 여세요.`,
  notOnSite: (language) =>
    `이 사이트에서는 ${object(runtime(language))} 제공하지 않습니다. 내 컴퓨터에서 실행한 뒤 출력을 붙여 넣으세요.`,
  notStarted: (cause) => `실행에 필요한 것을 불러오지 못했습니다(${cause}).`,
  notSaved: "이 브라우저에는 작성 중인 코드가 저장되지 않습니다. 나가기 전에 복사해 두세요.",
  drafts: {
    title: (count) => `내가 쓴 다른 코드(${grouped(count)}개)`,
    open: "이 코드 열기",
    delete: "이 코드 삭제",
    confirm: (title) => `이 코드를 삭제할까요? 되돌릴 수 없습니다.\n\n${title}`,
    lines: (count) => `${grouped(count)}줄`,
    unsaved: "저장 안 됨",
    notSaved: "이 브라우저에 저장하지 못한 코드가 있습니다. 나가기 전에 복사해 두세요.",
  },
  nextStep: "다음: ‘더 빠르게’ 단원 →",
  link: {
    title: "프로그램 공유",
    use: "프로그램이 링크 안에 들어 있어 서버로 전송되지 않습니다. 받은 사람이 실행을 누르면 그때 채점합니다.",
    task: "함께 보낼 과제(선택)",
    longTask: `과제는 ${grouped(LONGEST_TASK)}자까지 쓸 수 있습니다.`,
    local: "이 주소는 이 컴퓨터에서만 열립니다.",
    sentTask: "보낸 사람의 과제",
    opened: "링크로 받은 프로그램입니다. 내가 쓰던 코드는 그대로 있습니다.",
    faults: {
      damaged: "링크가 잘렸거나 손상되어 프로그램을 열지 못했습니다. 링크 전체를 다시 받아 보세요.",
      tooLong: `한도(프로그램 ${grouped(LONGEST_PROGRAM)}자, 과제 ${grouped(LONGEST_TASK)}자)를 넘는 링크라 열지 않았습니다.`,
      newer: "이 페이지보다 새 버전에서 만든 링크라 열지 못했습니다.",
    },
  },
  edited: "실행한 뒤에 코드가 바뀌었습니다.",
  cannotRun: {
    empty: "먼저 프로그램을 작성하거나 뼈대 코드를 골라 주세요.",
    tooLong: `프로그램은 ${grouped(LONGEST_PROGRAM)}자까지 실행할 수 있습니다.`,
  },
  headlines: {
    notJudged: "채점하지 못했습니다",
    idle: "아직 채점할 것이 없습니다",
    allRight: (sizes) => `${sizes}가지 크기 모두 정답`,
    allTaken: (sizes) => `받아 주는 ${sizes}가지 크기 모두 정답`,
    some: {
      right: () => "모든 크기를 거절합니다",
      wrong: (count, sizes) => `${sizes}가지 크기 중 ${count}가지 오답`,
      stopped: (count, sizes) => `${sizes}가지 크기 중 ${count}가지에서 중단`,
      unread: (count, sizes) => `${sizes}가지 크기 중 ${count}가지는 답을 읽지 못함`,
    },
    only: {
      right: (n) => `N=${n} 정답(이 크기만 채점)`,
      wrong: (n) => `N=${n} 오답`,
      stopped: (n) => `N=${n}에서 중단`,
      unread: () => "답을 읽지 못했습니다",
    },
  },
  idle: "이 프로그램은 아직 탐색을 하지 않습니다. 탐색을 작성한 뒤 다시 실행하세요.",
  grades: {
    right: "정답",
    wrong: "오답",
    declined: "거절",
    unread: "답을 읽지 못함",
    stopped: "중단",
  },
  sizes: {
    name: "크기",
    atSize: (n, sentence) => `N=${n}. ${sentence}`,
    counted: (n, found, expected, isReturned) =>
      `N=${n}에서 ${object(grouped(found))} ${isReturned ? "반환" : "출력"}${found === expected ? "하고, 실제로" : "하지만,"} ${has(expected)}.`,
    listed: (n, found) => `N=${n}의 해 ${grouped(found)}개를 빠짐없이 한 번씩 냅니다.`,
    faulty: ({ n, found, invalid, repeated, missing }) => {
      const faults = Object.entries({ "틀린 판": invalid, 중복: repeated, "빠진 해": missing });
      const counts = faults.flatMap(([name, count]) =>
        count ? `${name} ${grouped(count)}개` : [],
      );
      return `N=${n}에서 판 ${grouped(found)}개를 내는데, ${counts.join(", ")}가 있습니다.`;
    },
    otherSizes: (n) => `N=${n}에서 다른 크기의 판까지 함께 냅니다.`,
    none: (n, expected) =>
      `N=${n}에서 해를 하나도 내지 ${expected === 0 ? "않고, 실제로" : "않지만,"} ${has(expected)}.`,
    first: (n, found) =>
      `N=${n}에서 전부가 아니라 올바른 해 ${grouped(found)}개만 냅니다. 해가 더 있는 크기에서는 모두 도중에 멈춥니다.`,
    unique: (n, found) =>
      `N=${n}에서 ${grouped(found)}개를 냅니다. 돌리거나 뒤집어 같아지는 해를 하나로 센 수입니다.`,
    declined: (n) => `N=${topic(n)} 탐색하지 않고 거절합니다.`,
    silent: (n) => `N=${n}에서 판이나 개수를 출력하지도 반환하지도 않습니다.`,
    unread: (n, cause) => `N=${n}의 출력을 읽지 못했습니다. ${cause}`,
  },
  causes: {
    mistake: (cause) => `모든 크기에서, ${cause} 때 나오는 결과입니다.`,
    survives:
      "한 번만 호출하면 맞습니다. LeetCode는 한 프로세스에서 여러 번 호출하는데, 앞선 호출의 값이 남아 있습니다. 전역 변수나 클래스 변수를 살펴보세요.",
    afterSearch: "탐색은 모든 해에 도달하니, 해를 세거나 저장하거나 출력하는 부분을 살펴보세요.",
    unknown: "어느 줄이 원인인지는 알아내지 못했습니다.",
  },
  atLine: (line, sentence) => (line ? `${line}번째 줄: ${sentence}` : sentence),
  lines: (lines) =>
    !lines
      ? "오답"
      : lines[0] === lines[1]
        ? `${lines[0]}번째 줄`
        : `${lines[0]}~${lines[1]}번째 줄`,
  stops: {
    syntax: (message) => `문법 오류: ${message}`,
    compile: (message) => `컴파일 오류: ${message}`,
    needs: (name) =>
      /^(document|window)\b/.test(name)
        ? `웹 페이지(${name})가 필요한데 여기에는 없습니다. 풀이만 남기고 답을 출력하세요.`
        : `여기서는 쓸 수 없는 것(${name})이 필요합니다. 내 컴퓨터에서 실행한 뒤 출력을 붙여 넣으세요.`,
    input: () => "N 말고도 입력(둘째 줄 등)을 더 요구하는데, 무엇을 넣어야 할지 알 수 없습니다.",
    error: (message) =>
      message === "throw"
        ? "예외를 던졌습니다. 여기서는 C++ 예외를 잡을 수 없어 프로그램이 끝납니다."
        : message || "프로그램이 중단되었습니다.",
    overflow: () => "배열 밖에 값을 씁니다.",
    time: () =>
      `제한 시간 ${LIMITS.seconds}초가 지나 멈췄습니다. 무한 반복에 빠졌거나, 이 크기에서는 너무 느립니다.`,
    depth: () =>
      `재귀 깊이가 한도인 ${grouped(LIMITS.depth)}에 이르러 멈췄습니다. 재귀가 끝나는 조건을 확인하세요.`,
    output: () => `출력이 한도인 ${LIMITS.outputMegabytes}MB를 넘어 멈췄습니다.`,
    memory: () => `메모리가 한도인 ${LIMITS.memoryMegabytes}MB를 넘어 멈췄습니다.`,
  },
  overflow: ({ line, write, expression: name, index, length }) =>
    `${line}번째 줄이 ${name}[${index}]${write ? "에 값을 쓰지만" : "의 값을 읽지만"}, ${name}의 ${index < 0 ? "인덱스는 0부터입니다" : `원소는 ${grouped(length)}개뿐입니다`}.`,
  ways: {
    input: "N은 표준 입력으로 넘겼습니다.",
    answered: (answer) =>
      `N은 표준 입력으로 넘기고, 나머지 질문에는 ${answer ? `‘${answer}’` : "Enter"} 키로 답했습니다.`,
    cases: "테스트 케이스 수 1에 이어 N을 표준 입력으로 넘겼습니다.",
    argument: "N은 명령줄 인자로 넘겼습니다.",
    fixed: "다른 N을 넘길 방법은 찾지 못했습니다.",
    log: "로그에 담긴 실행을 채점했습니다.",
    call: (call) => `${call} 호출로 N을 넘겼습니다.`,
    leetCode: (call) => `LeetCode처럼 ${call} 호출을 크기마다 잇달아 했습니다.`,
    constant: (value, line) => `${line}번째 줄의 상수 ${object(value)} 각 N으로 바꿔 실행했습니다.`,
  },
  notes: {
    totalOnly: "마지막 줄의 합계만 읽을 수 있었습니다.",
    noReplay: "이 프로그램에서는 탐색 과정을 읽어 낼 수 없어 출력만 검사했습니다.",
    soFar: "멈추기 전까지의 탐색을 재생합니다.",
    hidesLastRow: "마지막 퀸은 호출 없이 처리하므로 재생에 나오지 않습니다.",
    cut: `처음 ${grouped(LIMITS.tracedCalls)}번의 호출만 재생합니다.`,
  },
  calls: "재귀 함수 호출 횟수",
  yours: "내 프로그램",
  printed: (n) => `N=${n}의 출력`,
  returned: (n) => `N=${n}의 반환값`,
  nothing: "없음",
  variables: "이 호출 때의 변수:",
  attack: (row, straight) => `${row}의 퀸이 같은 ${straight ?? "대각선"}에서 공격합니다`,
  steps: {
    start: (n) =>
      `N=${n}에서 내 프로그램이 실제로 한 탐색입니다. 재생하거나 한 단계씩 넘겨 보세요.`,
    running: "프로그램이 탐색 중입니다. 너무 빨라 단계별 설명은 생략합니다.",
    place: (line, square, attack) =>
      `${who(line)} ${square}에 퀸을 놓고 계속합니다.${attack ? ` 하지만 ${attack}.` : ""}`,
    reject: (line, square, attack) =>
      `${who(line)} ${square}에 퀸을 놓아 보고 더 들어가지 않습니다. ${attack}.`,
    remove: (square) => `${square}의 퀸에 대한 호출이 끝나고 돌아옵니다.`,
  },
  wrong: {
    accepted: ({ attack }) => `검사가 이 퀸을 통과시키지만, ${attack}.`,
    unchecked: ({ attack }) => `마지막 퀸을 검사 없이 세지만, ${attack}.`,
    refused: ({ square }) => `${topic(square)} 어떤 퀸도 공격하지 않는데 검사가 거부합니다.`,
    skipped: ({ square }) => `${topic(square)} 안전한데 반복문이 이 칸에 닿지 않습니다.`,
    leftEarly: ({ square }) => `${topic(square)} 안전한데 이 칸에 닿기 전에 반복문을 빠져나갑니다.`,
    untried: ({ square }) => `지금 ${topic(square)} 안전한데 프로그램이 여기에 퀸을 놓지 않습니다.`,
    offBoard: ({ square }) => `반복문이 판 밖인 ${square}까지 갑니다.`,
    earlyGoal: ({ row }) => `${row}에 아직 퀸이 없는데 판을 다 채운 것으로 봅니다.`,
    lateGoal: () => "이 판은 해인데, 프로그램이 다 채운 것으로 보지 않습니다.",
    kept: ({ square, variables }) =>
      `${square}의 퀸을 거두지 않습니다. 호출이 끝난 뒤에도 ${variables.join(", ")}에 표시가 남아 있습니다.`,
    unstored: ({ variables }) =>
      `이 퀸을 어디에도 적어 두지 않습니다. 검사에서 보는 ${variables.join(", ")}의 값이 한 번도 바뀌지 않습니다.`,
    sharedRows: ({ variables }) =>
      `퀸을 하나만 놓았는데 ${variables[0]}의 모든 행에 나타납니다. 행이 모두 같은 리스트이니, 행마다 따로 만드세요.`,
    overflow: ({ row }) => `배열에 ${row}의 퀸을 담을 자리가 없습니다.`,
  },
  log: {
    copyProgram:
      "Java는 여기서 컴파일할 수 없습니다. 복사를 누르면 재귀 호출 자리에 이 줄을 넣은 프로그램 전체가 복사됩니다. 원하는 N으로 실행한 뒤 출력을 모두 아래에 붙여 넣으세요.",
    copyLine:
      "Java는 여기서 컴파일할 수 없습니다. 이 줄을 재귀 호출 바로 앞, 같은 중괄호 안에 넣고 n, row, col을 내 변수 이름으로 바꾸세요. 실행한 뒤 출력을 모두 아래에 붙여 넣으세요.",
    box: "로그 붙여 넣기",
    noLog: "먼저 로그를 붙여 넣어 주세요. [Q로 시작하는 줄이 있어야 합니다.",
    staleLog: "고치기 전의 프로그램에서 나온 로그입니다. 다시 복사해서 새 로그를 만들어 주세요.",
    mixedLog: "N이 하나가 아닌 로그입니다. 한 번 실행한 로그만 붙여 넣어 주세요.",
    tooLong: "로그가 너무 깁니다. N을 줄여 주세요.",
    unreadable: "파일을 읽지 못했습니다.",
  },
};
