import { MAX_SIZE } from "../../engine/limits.ts";
import { topic } from "../../ui/grammar.ko.ts";
import { grouped } from "../../ui/numbers.ts";
import { LIMITS, LONGEST_PROGRAM } from "./limits.ts";

const who = (line: number) => (line ? `${line}번째 줄이` : "프로그램이");

export const ko: typeof import("./words.ts").en = {
  editor: "내 프로그램",
  run: "실행",
  stop: "중지",
  language: "언어",
  detected: (language) => `${language}(자동)`,
  starter: "예제",
  choose: "고르기…",
  starters: {
    python: "Python: 개수 세기",
    javascript: "JavaScript: 해 나열",
    fault: "틀린 곳 찾기",
  },
  invite: "풀이를 붙여 넣거나 작성한 뒤 N을 고르고 실행을 누르세요. 탐색 과정이 여기에 나옵니다.",
  running: "프로그램을 실행하고 있습니다…",
  loading: "Python을 불러오고 있습니다…",
  stopped: "중지했습니다.",
  notLoaded: "실행에 필요한 파일을 불러오지 못했습니다. 연결을 확인하고 다시 실행해 주세요.",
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
  edited: "실행한 뒤에 코드가 바뀌었습니다.",
  noVerdict: "검사할 답이 나오지 않았습니다. 이유는 코드 아래에 있습니다.",
  cannotRun: {
    size: `N을 1부터 ${MAX_SIZE} 사이에서 골라 주세요.`,
    empty: "먼저 프로그램을 작성하거나 예제를 골라 주세요.",
    tooLong: `프로그램은 ${grouped(LONGEST_PROGRAM)}자까지 실행할 수 있습니다.`,
    noLog: "먼저 로그를 붙여 넣어 주세요.",
  },
  label: "프로그램",
  atLine: (line, sentence) => (line ? `${line}번째 줄: ${sentence}` : sentence),
  stops: {
    syntax: (message) => `문법 오류: ${message}`,
    error: (message) => message || "프로그램이 중단되었습니다.",
    time: () =>
      `제한 시간 ${LIMITS.seconds}초가 지나 멈췄습니다. 무한 반복이 없는지 보거나 N을 줄여 보세요.`,
    depth: () =>
      `재귀 깊이가 한도인 ${grouped(LIMITS.depth)}에 이르러 멈췄습니다. 재귀가 끝나는 조건을 확인하세요.`,
    output: () => `출력이 한도인 ${LIMITS.outputMegabytes}MB를 넘어 멈췄습니다.`,
    memory: () => `메모리가 한도인 ${LIMITS.memoryMegabytes}MB를 넘어 멈췄습니다.`,
    input: () => "프로그램이 N 말고도 입력을 더 요구합니다.",
  },
  unreadable: (cause) => `출력을 검사하지 못했습니다. ${cause}`,
  silent: (n, expected) =>
    `아무것도 출력하지 않습니다. N=${n}의 해는 ${grouped(expected)}개입니다.`,
  smallest: {
    wrong: (n) => `N=${n}에서도 이미 틀립니다.`,
    partial: (n) => `N=${n}에서 이미 빠지는 해가 있습니다.`,
  },
  change: (n) => `상수 바꾸기: ${n}`,
  ways: {
    input: (n) => `표준 입력으로 N을 넘겼습니다(N=${n}).`,
    pauses: (n) => `표준 입력으로 N을 넘기고(N=${n}) 나머지 질문에는 Enter로 답했습니다.`,
    cases: (n) => `테스트 케이스 하나로 표준 입력에 N을 넘겼습니다(N=${n}).`,
    argument: (n) => `명령줄 인자로 N을 넘겼습니다(N=${n}).`,
    none: (n) => `N을 입력받지 않아 N=${n} 기준으로 검사했습니다.`,
    log: (n) => `로그를 N=${n} 기준으로 읽었습니다.`,
    call: (call) => `${call} 호출로 N을 넘겼습니다.`,
    constant: (n, line) => `N은 ${line}번째 줄의 상수 ${n}입니다.`,
  },
  notes: {
    noReplay: "이 프로그램에서는 탐색 과정을 읽어 낼 수 없어 출력만 검사했습니다.",
    noWrongChoice:
      "탐색에서는 잘못된 선택을 찾지 못했습니다. 다 채운 판을 검사하고, 세고, 저장하는 부분을 살펴보세요.",
    soFar: "멈추기 전까지의 탐색을 재생합니다.",
    hidesLastRow: "마지막 퀸은 호출 없이 처리하므로 재생에 나오지 않습니다.",
    cut: (calls) => `처음 ${grouped(calls)}번의 호출만 재생합니다.`,
  },
  calls: "재귀 함수 호출 횟수",
  yours: "내 프로그램",
  printed: "출력 보기",
  returned: "반환값 보기",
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
    accepted: (line, attack) => `${who(line)} 이 퀸을 받아들였지만, ${attack}.`,
    unchecked: (square, attack) => `${square}의 마지막 퀸을 검사 없이 세지만, ${attack}.`,
    untried: (square) =>
      `지금 ${topic(square)} 안전한데, 프로그램이 여기에 퀸을 놓아 보지 않았습니다.`,
    refused: (square) => `${square}의 퀸은 안전한데, 프로그램이 더 들어가지 않았습니다.`,
    kept: (square, variable) =>
      `${square}의 퀸을 거두지 않습니다. 호출이 끝난 뒤에도 ${variable}에 표시가 남아 있습니다.`,
  },
  log: {
    cannotCompile: (language) =>
      `${language} 코드는 여기서 컴파일할 수 없습니다. 재귀 호출 바로 앞에 이 줄을 넣고 row와 col을 내 변수 이름으로 바꾸세요. 같은 N으로 실행해 나온 출력을 모두 아래에 붙여 넣고 실행을 누르세요.`,
    box: "로그 붙여 넣기",
    tooLong: "로그가 너무 깁니다. N을 줄여 주세요.",
    unreadable: "파일을 읽지 못했습니다.",
  },
};
