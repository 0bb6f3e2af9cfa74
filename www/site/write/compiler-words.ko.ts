export const ko: typeof import("./compiler-words.ts").en = {
  semicolon: () => "이 줄이나 바로 앞줄 끝에 세미콜론(;)이 빠졌습니다.",
  unclosed: (mark) => `연 괄호를 닫지 않았습니다. 여기나 그 앞에 ${mark} 기호가 빠졌습니다.`,
  extraBrace: () => "짝이 없는 닫는 괄호입니다. 하나 더 썼거나 여는 괄호가 빠졌습니다.",
  nested: () => "함수 안에서 다른 함수가 시작됩니다. 앞 함수의 닫는 중괄호가 빠진 것 같습니다.",
  noNamespace: (name) => `std::${name}처럼 쓰거나 using namespace std; 줄을 넣으세요.`,
  undeclared: (name) =>
    `선언하지 않은 이름(${name})입니다. 철자가 맞는지, 같은 중괄호 안이나 그 바깥에서 먼저 선언했는지 확인하세요.`,
  unknownType: (name) =>
    `컴파일러가 모르는 자료형(${name})입니다. 철자와 #include, 그리고 언어가 C인지 C++인지 확인하세요.`,
  redefinition: (name) => `같은 이름(${name})을 두 번 정의했습니다.`,
  conflicting: (name) => `${name}의 자료형이 앞에서 선언한 것과 다릅니다.`,
  argumentCount: (wanted, given) => `함수는 인자를 ${wanted}개 받는데 ${given}개를 넘겼습니다.`,
  noMatch: (name) => `넘긴 인자의 개수나 자료형이 ${name}의 매개변수와 맞지 않습니다.`,
  noMember: (name) => `그런 이름의 멤버(${name})가 없습니다. 철자를 확인하세요.`,
  notArray: () => "대괄호 앞의 값이 배열이 아닙니다. 인덱스를 하나 더 쓰지 않았나요?",
  notAssignable: () => "= 왼쪽에 값을 넣을 수 없습니다. 비교하려면 ==를 쓰세요.",
  variableSize: () => "함수 밖에 선언하는 배열은 크기가 16 같은 상수여야 합니다.",
  variableInit: () => "크기가 변수인 배열은 = {…}로 초기화할 수 없습니다. 반복문으로 채우세요.",
  character: () =>
    "웹에서 복사한 둥근 따옴표처럼 코드에 쓸 수 없는 문자가 있습니다. 이 줄을 다시 입력하세요.",
  stray: (word) => `${word} 문이 반복문 밖에 있습니다. 앞의 중괄호를 확인하세요.`,
  expression: () => "값이 와야 할 자리가 비었거나 다른 것이 들어 있습니다.",
  outside: () => "이름이 와야 할 자리입니다. 이 문장이 함수 밖에 있지 않나요?",
  hugeArray: (megabytes) => `여기서는 전역 배열 하나에 메모리를 ${megabytes}MB까지 쓸 수 있습니다.`,
  noMain: () => "main 함수도, N을 넘겨 호출할 만한 함수도 찾지 못했습니다.",
  undefined: (name) => `어디에도 정의하지 않은 이름(${name})을 씁니다. 철자를 확인하세요.`,
};
