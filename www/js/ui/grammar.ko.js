/** Digits whose Korean reading ends in a consonant: 영 (and 십, 백, 천, 만), 일, 삼, 육, 칠, 팔. */
const CLOSED_DIGITS = "013678";
const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;

/** @param {string} word */
function endsInConsonant(word) {
  const last = word.at(-1) ?? "";
  const syllable = last.charCodeAt(0) - FIRST_SYLLABLE;
  return syllable >= 0 ? syllable % FINALS !== 0 : CLOSED_DIGITS.includes(last);
}

/** @param {string} closed @param {string} open */
const particle = (closed, open) => (/** @type {string | number} */ word) =>
  `${word}${endsInConsonant(`${word}`) ? closed : open}`;

/** A word or a number with its particle: 3은, 4는; 3이, 4가; 3을, 4를; 3과, 4와. */
export const topic = particle("은", "는");
export const subject = particle("이", "가");
export const object = particle("을", "를");
export const and = particle("과", "와");
