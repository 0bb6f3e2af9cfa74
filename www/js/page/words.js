// The words of the standalone page. The element brings its own.

import { grouped } from "../ui/numbers.js";

const en = {
  title: "N-Queens: see backtracking work",
  name: "N-Queens",
  modesLabel: "Modes",
  takenOver: "This board is too large for it. Pick a smaller N.",
  tutorial: { href: "tutorial.html", name: "Tutorial" },
  otherLanguage: { code: "ko", name: "한국어" },
  share: {
    title: "Share",
    close: "Close",
    formats: { link: "Link", script: "Tag", iframe: "Iframe", file: "File", figure: "Figure" },
    uses: {
      link: "Opens this page at this moment.",
      script:
        "For a blog that allows scripts. Include the script once, and the element as often as you like.",
      iframe: "For a platform that allows iframes but not scripts.",
      file: "One HTML file with everything in it. It works offline.",
      figure: "For a platform that allows neither scripts nor iframes.",
    },
    labels: {
      controls: "Controls",
      panels: "Panels",
      range: "Steps",
      from: "first",
      to: "last",
      lang: "Language",
      theme: "Theme",
      kind: "Format",
    },
    panels: {
      array: "board[]",
      output: "Solutions",
      code: "Code",
      tree: "Tree",
      stats: "Counters",
      side: "Side panel",
    },
    controls: { full: "All", player: "Player only", none: "None" },
    themes: { auto: "The reader's", light: "Light", dark: "Dark" },
    kinds: { png: "PNG", svg: "SVG", gif: "Animated GIF", strip: "Strip of steps" },
    tree: "Tree instead of board",
    autoplay: "Play by itself",
    download: "Download",
    alt: "Alt text",
    make: "Make the figure",
    making: "Making the figure",
    cancel: "Cancel",
    local:
      "This address works only on this computer. Publish dist/ on a static host and share from there, or use a file or a figure.",
    /** @param {number} last */
    pastEnd: (last) => `The search ends at step ${grouped(last)}.`,
    checking: "Checking that the search has this many steps…",
    badRange: "Steps must be two whole numbers in order, or both empty.",
    noScript: "n-queens.js could not be read. Open this page from a web server to make the file.",
  },
};

/** @type {typeof en} */
const ko = {
  title: "N-퀸: 눈으로 보는 백트래킹",
  name: "N-퀸",
  modesLabel: "모드",
  takenOver: "이 모드에는 너무 큰 판입니다. N을 줄여 보세요.",
  tutorial: { href: "tutorial.ko.html", name: "튜토리얼" },
  otherLanguage: { code: "en", name: "English" },
  share: {
    title: "공유",
    close: "닫기",
    formats: { link: "링크", script: "태그", iframe: "iframe", file: "파일", figure: "그림" },
    uses: {
      link: "이 페이지를 지금 이 장면에서 엽니다.",
      script:
        "스크립트를 쓸 수 있는 블로그용입니다. 스크립트는 한 번만, 요소는 원하는 만큼 넣으세요.",
      iframe: "스크립트는 안 되지만 iframe은 되는 플랫폼용입니다.",
      file: "모든 것이 담긴 HTML 파일 하나입니다. 오프라인에서도 동작합니다.",
      figure: "스크립트도 iframe도 쓸 수 없는 플랫폼용입니다.",
    },
    labels: {
      controls: "조작 버튼",
      panels: "패널",
      range: "단계",
      from: "처음",
      to: "끝",
      lang: "언어",
      theme: "테마",
      kind: "형식",
    },
    panels: {
      array: "board[]",
      output: "해",
      code: "코드",
      tree: "트리",
      stats: "카운터",
      side: "옆 패널",
    },
    controls: { full: "전부", player: "재생만", none: "없음" },
    themes: { auto: "독자 설정대로", light: "밝게", dark: "어둡게" },
    kinds: { png: "PNG", svg: "SVG", gif: "움직이는 GIF", strip: "단계별 모음" },
    tree: "판 대신 트리",
    autoplay: "자동 재생",
    download: "내려받기",
    alt: "대체 텍스트",
    make: "그림 만들기",
    making: "그림 만드는 중",
    cancel: "취소",
    local:
      "이 주소는 이 컴퓨터에서만 열립니다. dist/를 정적 호스팅에 올린 뒤 그곳에서 공유하거나, 파일이나 그림을 쓰세요.",
    pastEnd: (last) => `탐색은 ${grouped(last)}단계에서 끝납니다.`,
    checking: "탐색에 이만큼의 단계가 있는지 확인하는 중…",
    badRange: "단계는 정수 두 개를 차례로 쓰거나 둘 다 비워야 합니다.",
    noScript: "n-queens.js를 읽지 못했습니다. 파일을 만들려면 이 페이지를 웹 서버에서 여세요.",
  },
};

export const WORDS = { en, ko };
