import { quoted } from "../../ui/numbers.ts";

const LINES = {
  row: "같은 행입니다",
  column: "같은 열입니다",
  diagonal: "차이가 같으니 대각선입니다",
  antidiagonal: "차이가 같으니 대각선입니다",
};
const COLOURS = { green: "초록", orange: "주황", red: "빨강", blue: "파랑", grey: "회색" };

export const ko: typeof import("./words.ts").en = {
  rays: "퀸은 같은 행, 같은 열, 두 대각선을 모두 공격합니다.",
  labels: {
    sum: "↙ 대각선 위의 칸은 행 + 열이 모두 같습니다.",
    difference: "↘ 대각선 위의 칸은 행 − 열 + N − 1이 모두 같습니다.",
  },
  apart: (rows, columns, line) =>
    `행 차이 ${rows}, 열 차이 ${columns}: ${line ? LINES[line] : "차이가 달라 공격받지 않습니다"}. 동그라미를 옮겨 보세요.`,
  onQueen: "퀸이 있는 칸입니다. 동그라미를 옮겨 보세요.",
  unattacked: "어느 퀸도 이 칸을 공격하지 않습니다. 동그라미를 옮겨 보세요.",
  marked: (colour, squares) => `${COLOURS[colour]}: ${squares.join(", ")}.`,
  probeOn: (square) => `동그라미: ${square}.`,
  notSquares: (attribute, text) =>
    `${attribute}에는 b2나 r2c3처럼 칸 이름을 써야 합니다. 입력한 값: ${quoted(text)}`,
  notMark: (text, colours) =>
    `marks는 “green: b2 c3; orange: d1”처럼 써야 합니다(색: ${colours.join(", ")}). 입력한 값: ${quoted(text)}`,
  notNote: (text, most) =>
    `notes는 “r2c3: +1; r3c4: +2”처럼, 한 칸에 ${most}자 이하로 써야 합니다. 입력한 값: ${quoted(text)}`,
  noted: (notes) => `메모: ${notes.join(", ")}.`,
  oneProbe: "probe에는 칸을 하나만 써야 합니다.",
};
