import { grouped } from "./numbers.ts";

/** Digits whose Korean reading ends in a consonant: 영 (and 십, 백, 천, 만), 일, 삼, 육, 칠, 팔. */
const CLOSED_DIGITS = "013678";
const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;

function endsInConsonant(word: string) {
  // Closing brackets are not read aloud.
  const last = word.replace(/[)\]]+$/, "").at(-1) ?? "";
  const syllable = last.charCodeAt(0) - FIRST_SYLLABLE;
  return syllable >= 0 ? syllable % FINALS !== 0 : CLOSED_DIGITS.includes(last);
}

const particle = (closed: string, open: string) => (word: string | number) =>
  `${word}${endsInConsonant(`${word}`) ? closed : open}`;

/** A word or a number with its particle: 3은, 4는; 3이, 4가; 3을, 4를; 3과, 4와. */
export const topic = particle("은", "는");
export const subject = particle("이", "가");
export const object = particle("을", "를");
export const and = particle("과", "와");

const NATIVE_ORDINALS = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];

/** @param number from 1 */
export const ordinal = (number: number) =>
  number <= NATIVE_ORDINALS.length
    ? `${NATIVE_ORDINALS[number - 1]} 번째`
    : `${grouped(number)}번째`;
