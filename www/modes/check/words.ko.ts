export const ko: typeof import("./words.ts").en = {
  headings: {
    output: { title: "프로그램의 출력 검사하기", line: "출력을 붙여 넣으면 맞는지 알려 드립니다." },
    program: {
      title: "풀이 프로그램 직접 작성하기",
      line: "크기마다 채점하고 탐색 과정을 보여 줍니다.",
    },
  },
  otherWay: { output: "프로그램 작성하기", program: "출력만 붙여 넣기" },
  invite: "프로그램의 출력을 붙여 넣으세요. 판 대신 해의 개수만 넣어도 됩니다.",
  checking: "내용을 읽고 있습니다…",
  previous: "이전 항목",
  next: "다음 항목",
  labels: {
    check: "검사",
    refused: "검사 못 함",
    correct: "정답",
    partial: "일부만",
    wrong: "오답",
    mistake: "원인",
    invalid: "틀린 판",
    repeated: "중복",
    missing: "빠진 해",
  },
};
