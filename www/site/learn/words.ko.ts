import { grouped, quoted } from "../../ui/numbers.ts";

export const ko: typeof import("./words.ts").en = {
  lessons: "단원",
  done: "완료",
  noSuchLesson: (text, count) =>
    `단원은 1부터 ${count}까지입니다. ${quoted(text)} 단원은 없어 첫 단원을 열었습니다.`,
  back: "이전",
  next: (title) => `다음: ${title}`,
  write: "다음: 내 풀이 짜기",
  hint: (number, count) => `힌트 ${number}/${count}`,
  showAnswer: "정답 보기",
  answer: "정답",
  tutorial: { href: "tutorial.ko.html", text: "한 편의 글로 읽기" },
  notSaved: "이 브라우저에는 진도가 저장되지 않습니다.",
  noEditor:
    "이 사이트에서는 프로그램을 실행할 수 없습니다. 내 컴퓨터에서 실행한 뒤 출력을 붙여 넣으세요.",
  test: {
    invite: "실행하면 여러 배치로 safe를 시험합니다. 틀린 배치가 있으면 여기에 보여 줍니다.",
    missing: "safe 함수가 없습니다. 함수 이름과 매개변수 세 개는 그대로 두세요.",
    right: (count) => `배치 ${grouped(count)}가지 모두 정답`,
    wrong: (count, all) => `배치 ${grouped(all)}가지 중 ${grouped(count)}가지 오답`,
    printed: "출력",
    stopped: "중단",
    ended: "safe가 답하기 전에 프로그램이 끝났습니다.",
    answers: (call, isYes) => `${call}의 반환값이 ${isYes ? "참" : "거짓"}입니다.`,
    returnsNothing: (call) =>
      `${call} 호출이 아무것도 반환하지 않습니다. 어느 경우에도 return에 이르는지 확인하세요.`,
    asked: (call) => `${call} 호출 중이었습니다.`,
    labels: { safe: "안전", attacked: "공격받음" },
    safe: (square) => `${square}을 공격하는 퀸은 없습니다. 퀸은 그보다 위쪽 행에만 있습니다.`,
    attacked: (square, attack) => `${square}에는 놓을 수 없습니다. ${attack}.`,
  },
  invite: "실행하면 N=1부터 8까지 채점하고, 탐색 과정을 여기에 보여 줍니다.",
  restart: "처음 코드로",
  needsCount: "이 단원에서는 모든 해의 개수를 구해야 합니다.",
  needsSearch: "탐색으로 해를 찾았다고 보기에는 연산 횟수가 너무 적습니다.",
  steps: {
    title: (n) => `N=${n}의 연산 횟수`,
    yours: "내 프로그램",
    ours: { "search-answer": "기본 풀이", flags: "체크 배열", masks: "비트마스크" },
    fewEnough: (most) => `목표인 ${grouped(most)}회 이하를 달성했습니다.`,
    tooMany: (most) => `답은 맞습니다. 목표는 ${grouped(most)}회 이하입니다.`,
  },
};
