// The words of the standalone page. The element brings its own.

const en = {
  title: "N-Queens: see backtracking work",
  name: "N-Queens",
  modesLabel: "Modes",
  modes: {
    watch: "Watch",
    solutions: "Solutions",
    compare: "Compare",
    count: "Count",
    play: "Play",
  },
  otherLanguage: { code: "ko", name: "한국어" },
};

/** @type {typeof en} */
const ko = {
  title: "N-퀸: 눈으로 보는 백트래킹",
  name: "N-퀸",
  modesLabel: "모드",
  modes: {
    watch: "탐색 보기",
    solutions: "모든 해",
    compare: "비교",
    count: "해 세기",
    play: "직접 놓기",
  },
  otherLanguage: { code: "en", name: "English" },
};

export const WORDS = { en, ko };
